import { type Layout, type Moment, memoise, type Tokenizer } from "@agent-memlab/core";
import { dailyLayouts } from "@agent-memlab/format";

const layoutsByZone = memoise((_: Tokenizer) => new Map<string, (today?: Moment) => Layout>());

/** The default layout for one call. It knows the prices that earlier calls worked out, which is most of a recall's time. */
export function sharedLayout(tokenizer: Tokenizer, today: Moment | undefined, timeZone = "UTC"): Layout {
  const layouts = layoutsByZone(tokenizer);
  if (!layouts.has(timeZone)) layouts.set(timeZone, dailyLayouts({ tokenizer, timeZone }));
  return layouts.get(timeZone)!(today);
}
