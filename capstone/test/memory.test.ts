import { expect, onTestFinished, test } from "vitest";
import stubBootstrap from "../../exercises/stubs/bootstrap.ts";
import stubDecompose from "../../exercises/stubs/decompose.ts";
import stubFacts from "../../exercises/stubs/facts.ts";
import stubLayout from "../../exercises/stubs/layout.ts";
import { embedder } from "../../labs/support/vectors.ts";
import { playChat, prepareWith } from "../chat.ts";
import { assemble, USER } from "../memory.ts";
import { EXERCISES_OF } from "../parts.ts";
import { comparisonTable, scoresOf } from "../score.ts";
import { solutions } from "../solutions.ts";

async function open(swapped = {}, vectors = false) {
  const parts = { ...solutions, ...swapped };
  const { memory, options } = await assemble(parts, vectors && embedder);
  onTestFinished(memory.close);
  const recall = (question, budget = 100) => memory.recall(question, { user: USER, budget });
  return { parts, memory, options, recall, context: async (...asked) => (await recall(...asked)).text };
}

const chatOn = ({ memory, parts, options }) => playChat(memory, prepareWith(parts.window, options));

const ONE_LOSS = { yours: [0, ...Array(47).fill(1)], memlabs: Array(48).fill(1), budget: 100 };

/** For each part: another stage, something that the memory gives, and the text that the swap adds to it or takes away. */
const SWAPS = {
  store: {
    stage: (path) => {
      const store = solutions.store(path);
      return { ...store, add: (user, it) => store.add(user, { ...it, text: it.text.replace("Saltaire", "Shipley") }) };
    },
    look: ({ context }) => context("Who has a flat by the river?"),
    gains: "Shipley",
  },
  facts: {
    // memlab refuses a fact whose quote is not in its source, so only the other false claims can be let through.
    stage: (claims, turns) =>
      stubFacts(
        claims.filter(({ turn, quote }) => turns[turn - 1].text.includes(quote)),
        turns,
      ),
    look: ({ context }) => context("Goa"),
    gains: "Goa",
  },
  decompose: {
    stage: stubDecompose,
    look: async ({ recall }) => (await recall("Where does Priya live and what does she read?")).queries.join("|"),
    loses: "|what does Priya read?",
  },
  bm25: { stage: () => () => [], look: ({ context }) => context("Who is Wren?"), loses: "Wren" },
  fusion: {
    stage: (lists) => solutions.fusion(lists.map((list) => list.slice(1))),
    look: ({ context }) => context("Wren"),
    loses: "Wren",
  },
  merge: {
    stage: (lists) => lists.flat(),
    look: ({ context }) => context("What did Priya do with the dog and who is Wren?"),
    loses: "Wren",
  },
  packer: {
    stage: (hits, options) => solutions.packer(hits.slice(0, -1), options),
    look: ({ context }) => context("Wren"),
    loses: "allergic",
  },
  layout: { stage: stubLayout, look: ({ context }) => context("Wren"), loses: "24 August 2025" },
  window: {
    stage: (messages) => messages,
    look: async (opened) =>
      (await chatOn(opened))
        .at(-1)
        .request.map(({ role }) => role)
        .join(),
    gains: "assistant,user,assistant,user,assistant",
  },
  bootstrap: {
    stage: stubBootstrap,
    look: ({ parts }) => comparisonTable({ ...ONE_LOSS, bootstrap: parts.bootstrap }),
    gains: "worse",
  },
};

test.each(Object.keys(EXERCISES_OF))("swapping the %s changes what the memory gives", async (part) => {
  const { stage, look, gains, loses } = SWAPS[part];
  const [before, after] = [await look(await open()), await look(await open({ [part]: stage }))];
  expect(gains ? after : before).toContain(gains ?? loses);
  expect(gains ? before : after).not.toContain(gains ?? loses);
});

test("vectors find what shares no word with the question", async () => {
  expect(await (await open({ bm25: () => () => [] }, true)).context("What was the dental bill?")).toContain(
    "four teeth",
  );
});

test("a packer cannot win by ignoring the budget", async () => {
  const greedy = await open({ packer: (hits, options) => solutions.packer(hits, { ...options, budget: 400 }) }, true);
  expect(await scoresOf(greedy.memory, 100)).not.toContain(1);
  expect(await scoresOf(greedy.memory, 400)).toContain(1);
});

test("a chat recalls what has left the window, and not what is still in it", async () => {
  const [, second, ...later] = await chatOn(await open());
  expect(JSON.stringify(second.request).match(/KX-2291/g)).toHaveLength(1);
  expect(later.at(-1).request.at(-1).content).toContain("KX-2291");
});
