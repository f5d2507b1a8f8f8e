import { asShown, o200k } from "@agent-memlab/core";
import { defaultLayout } from "@agent-memlab/format";
import { openMemory } from "agent-memlab";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { linesOf } from "../src/inspect/lines.ts";
import { INSPECT_OPERATIONS } from "../src/inspect/operations.ts";

const memory = await openMemory({ path: ":memory:", embedder: false });
afterAll(() => memory.close());
const inspect = async (name, fields) => INSPECT_OPERATIONS.find((it) => it.name === name).run(fields, { memory });
const idsOf = (memories) => memories.map(({ id }) => id).sort();

test("each line goes to its own hit, whatever the texts pose as, and the same words go by their dates", () => {
  const texts = [
    ["2025-03-01", "Yes"],
    ["2025-01-01", "a\n- Yes\n\n1 March 2025"],
    ["2025-02-01", "Yes"],
    [undefined, "Yes"],
  ];
  const kept = texts.map(([at, text]) => ({ memory: { text, at } }));
  const { text } = defaultLayout().render(kept.map(asShown));
  const lines = linesOf(text, kept);
  expect(lines.map((line) => line.text).join("")).toBe(text);
  expect(lines.map(({ place }) => place ?? "-").join("")).toBe("-3-1-2-0");
});

test("a hit's price is the tokens of its line, and with the header and dates they make the total", async () => {
  const memories = [1, 2, 3].map((n) => ({ text: `Tulip ${"bulb ".repeat(n)}`, at: `2025-01-0${n}`, speaker: "Ann" }));
  await memory.add(memories, { user: "prices" });
  const { lines, kept, tokens, isEstimated } = await inspect("ask", { user: "prices", question: "tulip", budget: 200 });
  const prices = lines.map(({ text, place }) => kept[place]?.price ?? o200k(text));
  expect([kept.length, prices.reduce((a, b) => a + b), isEstimated]).toEqual([3, tokens, false]);
});

test("a preview names exactly what forget then erases, and the values that become current", async () => {
  const [few, at] = [fc.nat(2), fc.integer({ min: 1, max: 3 }).map((day) => `2025-01-0${day}`)];
  const turn = fc.record({ at, session: few.map(String), key: few.map(String) }, { requiredKeys: ["at"] });
  const fact = fc.record({
    at,
    key: few.map(String),
    sources: fc.uniqueArray(fc.nat(4), { minLength: 1, maxLength: 2 }),
  });
  const target = fc.oneof(
    fc.record({ ids: fc.subarray(["t0", "t1", "t2", "f0", "f1", "none"]) }),
    fc.record({ key: few.map(String) }),
    fc.record({ session: few.map(String) }),
    fc.constant({ all: true }),
  );
  let users = 0;
  const property = fc.asyncProperty(
    fc.array(turn, { minLength: 5, maxLength: 5 }),
    fc.array(fact, { maxLength: 5 }),
    target,
    async (turns, facts, chosen) => {
      const user = `user ${users++}`;
      const cite = (n) => ({ id: `t${n}`, quote: "turn" });
      await memory.add(
        [
          ...turns.map((it, n) => ({ ...it, id: `t${n}`, text: "a turn" })),
          ...facts.map((it, n) => ({ ...it, id: `f${n}`, text: "a fact", sources: it.sources.map(cite) })),
        ],
        { user },
      );
      const listed = async (asOf) => idsOf((await memory.list({ user, asOf })).memories);
      const [all, current] = [await listed(), await listed("2030-01-01")];
      const preview = await inspect("forget-preview", { user, ...chosen });
      expect(await memory.forget({ user, ...chosen })).toBe(preview.memories.count + preview.facts.count);
      const left = await listed();
      expect(idsOf([...preview.memories.first, ...preview.facts.first])).toEqual(
        all.filter((id) => !left.includes(id)),
      );
      expect(idsOf(preview.restored.first)).toEqual((await listed("2030-01-01")).filter((id) => !current.includes(id)));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([
  ["forget-preview", {}],
  ["forget-preview", { key: "a", all: true }],
  ["timeline", { cursor: "nonsense" }],
  ["ask", { question: "a", budget: -1 }],
])("%s refuses %j", async (name, fields) => {
  await expect(inspect(name, { user: "ann", ...fields })).rejects.toMatchObject({ code: "INVALID_INPUT" });
});

test("a real user with a name from the demo is offered their own words", async () => {
  await memory.add({ text: "Where is my bike?", speaker: "user" }, { user: "priya" });
  expect((await inspect("start", { user: "priya" })).suggestions).toEqual(["Where is my bike?"]);
});
