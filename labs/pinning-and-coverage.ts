// What a pin guarantees, and what it costs: npx tsx labs/pinning-and-coverage.ts
import { type NewMemory, openMemory } from "agent-memlab";
import { pack } from "agent-memlab/assemble";
import { defaultLayout } from "agent-memlab/format";
import { NOW, questions, turnCalled, turns } from "./support/conversation.ts";
import { BUDGETS, type Fact, layout, merged, sortedByScore } from "./support/exam.ts";
import { sum } from "./support/numbers.ts";
import { section, table } from "./support/print.ts";
import { BUDGET, evidenceKept } from "./support/scoring.ts";
import { byKeyword } from "./support/searches.ts";

const ALLERGY = "s2-2";
const requests = ["What is Priya allergic to?", "Order Priya a pad thai", "Pick a snack for the train", "Book the vet"];

async function warned(memories: NewMemory[]): Promise<string[]> {
  const memory = await openMemory({ path: ":memory:", embedder: false });
  await memory.add(memories, { user: "priya" });
  const contexts = await Promise.all(
    requests.map((it) => memory.recall(it, { user: "priya", budget: BUDGET, now: NOW })),
  );
  await memory.close();
  return contexts.map(({ kept }) => (kept.some((hit) => hit.memory.id === ALLERGY) ? "there" : "missing"));
}

const unpinned = await warned(turns);
const pinned = await warned(turns.map((turn) => ({ ...turn, pinned: turn.id === ALLERGY })));
section(
  "One pin",
  `> ${turnCalled(ALLERGY).text}`,
  table(
    [`Request, with ${BUDGET} tokens`, "Not pinned", "Pinned"],
    requests.map((request, i) => [request, unpinned[i]!, pinned[i]!]),
  ),
);

// The allergy, the adrenaline pens, the knee and the coffee. Each seems too important to leave to search.
const pins = [ALLERGY, "s2-4", "s5-2", "s8-5"].map((id) => ({ ...turnCalled(id), pinned: true }));
const rows = [];
for (let count = 0; count <= pins.length; count++) {
  const chosen = pins.slice(0, count);
  const hits = chosen.map((memory) => ({ memory, query: "", score: 0 }));
  const kept = await evidenceKept(async (question) => [...(await byKeyword(question)), ...hits]);
  const { dropped } = pack(hits, { budget: BUDGET, layout: defaultLayout() });
  rows.push([count, defaultLayout().render(chosen).tokens, dropped.length, `${sum(kept)} of ${questions.length}`]);
}
section("Many pins", table(["Pins", "Their tokens", "Pins dropped", `Evidence kept in ${BUDGET} tokens`], rows));

const withPin = (fact: Fact): boolean => fact.id === "gluten";
const packers = [
  ["interleaved", merged, {}],
  ["sorted by score", sortedByScore, {}],
  ["sorted by score, with reservation", sortedByScore, { reserve: true }],
  ["interleaved, with gluten pinned", merged, { pinned: withPin }],
] as const;
section(
  "Coverage",
  table(
    ["The exam's hits", "Both sub-questions covered from", "All four facts from"],
    packers.map(([name, hits, options]) => {
      const contexts = BUDGETS.map((budget) => pack(hits, { budget, layout, ...options }).kept);
      const needed = contexts.map((kept) => kept.filter((hit) => hit.memory.needed));
      return [
        name,
        needed.findLastIndex((kept) => new Set(kept.map((hit) => hit.query)).size < 2) + 1,
        needed.findLastIndex((kept) => kept.length < 4) + 1,
      ];
    }),
  ),
);
