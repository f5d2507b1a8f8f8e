import type { Answer } from "@agent-memlab/server";
import type { VNode } from "preact";
import { Text } from "../shared/text.tsx";
import { counted } from "../shared/wording.ts";
import type { Links } from "./links.ts";

type Props = { answer: Answer; scale: number; links: Links };

/** The hits in the order taken, each as wide as its tokens. The list of hits says the same to a keyboard or a reader. */
export function TokenBar({ answer: { kept, dropped, tokens, budget }, scale, links }: Props): VNode {
  const width = (count: number): { width: string } => ({ width: `${(100 * count) / scale}%` });
  const frame = Math.max(0, tokens - kept.reduce((sum, { price }) => sum + price, 0));
  return (
    <div class="segments" aria-hidden="true">
      {frame > 0 && (
        <div class="segment frame" style={width(frame)} title={`Header and dates: ${counted(frame, "token")}`} />
      )}
      {kept.map((hit, place) => (
        <div
          key={hit.memory.id}
          {...links.attributes(hit, "segment")}
          style={width(hit.price)}
          title={counted(hit.price, "token")}
        >
          <span class="label">
            <b>{place + 1}</b>{" "}
            <span class="words">
              <Text>{hit.memory.text}</Text>
            </span>
          </span>
        </div>
      ))}
      <div class="unused" style={width(budget - tokens)} title={`Unused: ${counted(budget - tokens, "token")}`} />
      {dropped
        .filter(({ reason }) => reason !== "duplicate")
        .map((hit) => (
          <div
            key={hit.memory.id}
            {...links.attributes(hit, "segment missed")}
            style={width(hit.price)}
            title={`Would take ${counted(hit.price, "token")}`}
          />
        ))}
    </div>
  );
}
