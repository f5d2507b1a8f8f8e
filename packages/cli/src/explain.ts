import { DROP_REASONS, strongestSignals } from "@agent-memlab/adapters";
import { asShown, type Hit, type Layout } from "@agent-memlab/core";
import type { Context, RecallOptions } from "@agent-memlab/pipeline";
import { meaningOf } from "@agent-memlab/retrieve";
import { oneLine, shellWord, table } from "./terminal.ts";

export type Priced = Hit & { price: number };

const MOST_DROPS_SHOWN = 10;

/** A hit's price is what it added to those taken before it, so the first pays for the header. */
export function withPrices(kept: readonly Hit[], layout: Layout, user: string): Priced[] {
  const earlier: Hit["memory"][] = [];
  return kept.map((hit) => {
    // The layout names the owner of another user's memory.
    const shown = hit.user === user ? asShown(hit) : { ...asShown(hit), owner: hit.user };
    const price = layout.price(shown, earlier);
    earlier.push(shown);
    return { ...hit, price };
  });
}

const signalsOf = (hit: Hit): string =>
  strongestSignals(hit)
    .map(([name, value]) => `${name} ${value > 0 ? "+" : ""}${value.toFixed(2)}`)
    .join(", ");

function legendFor(hits: readonly Hit[]): string {
  const names = new Set(hits.flatMap(strongestSignals).map(([name]) => name));
  return table([...names].sort().map((name) => [name, meaningOf(name) ?? ""]));
}

type Row = Priced & { reason?: keyof typeof DROP_REASONS };

function hitTable(hits: readonly Row[], queries: readonly string[], showsUser: boolean): string {
  const whose = (cell: string): string[] => (showsUser ? [cell] : []);
  const under = (text: string): string[][] => (text === "" ? [] : [["", "", "", ...whose(""), "", text]]);
  const rows = hits.flatMap((hit) => {
    const { id, speaker, text, pinned } = asShown(hit);
    const asked = pinned ? "pin" : `Q${queries.indexOf(hit.query) + 1}`;
    return [
      [
        asked,
        hit.score.toFixed(2),
        String(hit.price),
        ...whose(shellWord(hit.user!)),
        shellWord(id),
        oneLine(speaker ? `${speaker}: ${text}` : text),
      ],
      ...under(signalsOf(hit)),
      ...under(hit.reason ? `${hit.reason}: ${DROP_REASONS[hit.reason]}` : ""),
    ];
  });
  return table([["for", "score", "price", ...whose("user"), "id", "memory, and what each signal added"], ...rows]);
}

export const whyLines = ({ why = [] }: Context): string =>
  why.map(({ id, answer }) => `${shellWord(id)}: ${answer}`).join("\n");

/** The whole of a recall's reasoning, for a person. */
export function explain(context: Context, layout: Layout, { user, also, budget }: RecallOptions): string {
  const { queries, kept, dropped, tokens, text } = context;
  const drops = dropped.slice(0, MOST_DROPS_SHOWN);
  const showsUser = also !== undefined;
  const sections = [
    ["Sub-questions", queries.map((query, index) => `Q${index + 1}  ${oneLine(query, 200)}`).join("\n")],
    ["Kept, in the order taken", kept.length > 0 && hitTable(withPrices(kept, layout, user), queries, showsUser)],
    ["Dropped, best first", drops.length > 0 && hitTable(drops, queries, showsUser)],
    ["What each signal says of a memory", legendFor([...kept, ...drops])],
    ...(context.why ? [["Why", whyLines(context)]] : []),
    [`Context, ${tokens} of ${budget} tokens`, text.trimEnd()],
  ];
  return sections.map(([title, body]) => `== ${title}\n${body || "(none)"}`).join("\n\n");
}
