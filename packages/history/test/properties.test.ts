import { o200k } from "@agent-memlab/core";
import { firstFit, importance, packHistory, recency, semanticDedup, summaryEvict } from "agent-memlab/history";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { call, DIALECTS, deepFreeze, human, letterEmbedder, reply, system, tools, words } from "./dialects.ts";
import { faultsIn, leastTokens } from "./validators.ts";

const verbose = (evicted, previous = "") => `${previous} ${words(evicted.length * 9, "gist🙂")}`;
const STRATEGIES = {
  recency: recency(),
  firstFit: firstFit(),
  summaryEvict: summaryEvict(async (...args) => verbose(...args)),
  importance: importance((message, index) => (JSON.stringify(message).length * 31 + index) % 7),
  semanticDedup: semanticDedup(letterEmbedder),
  composed: semanticDedup(letterEmbedder, { fallback: summaryEvict(verbose, { fallback: firstFit() }) }),
};

const sometimes = (arbitrary, freq = 2) => fc.option(arbitrary, { nil: undefined, freq });
const rarely = fc.integer({ min: 0, max: 11 }).map((n) => n === 5);
const text = fc
  .tuple(fc.constantFrom(1, 2, 8, 40), fc.constantFrom("yes", "Tartu", "東京", "👩‍👧", "<|endoftext|>"))
  .map(([count, word]) => words(count, word));
const result = fc.oneof({ arbitrary: text, weight: 6 }, { arbitrary: fc.constant(words(700, "🙂a")), weight: 1 });

const toolStep = (damage) =>
  fc
    .record({
      // Ids repeat from step to step, as some servers' do.
      calls: fc.array(fc.tuple(result, damage, damage), { minLength: 1, maxLength: 3 }),
      more: fc.record({ thinking: sometimes(text), reply: sometimes(text), aside: sometimes(text) }),
    })
    .map(({ calls, more }) =>
      tools(
        calls.map(([out, lost, unasked], i) => call(`c${i}`, lost ? undefined : out, unasked ? null : undefined)),
        more,
      ),
    );

const scripts = (damage) => {
  const turn = fc
    .tuple(text, rarely, fc.array(toolStep(damage), { maxLength: 3 }), sometimes(text, 6), sometimes(text))
    .map(([asked, image, steps, said, thinking]) => [
      human(asked, { image }),
      ...steps,
      ...(said ? [reply(said, { thinking })] : []),
    ]);
  return fc
    .tuple(fc.array(turn, { minLength: 1, maxLength: 6 }), damage, damage)
    .map(([turns, greets, beheaded]) => [
      system("Be brief."),
      ...(greets ? [reply("Hello!")] : []),
      ...(beheaded ? [tools([call("gone", "left over", null)])] : []),
      ...turns.flat(),
    ]);
};

const options = fc.record({
  budget: fc.oneof(fc.integer({ min: 0, max: 400 }), fc.integer({ min: 400, max: 5000 })),
  strategy: fc.constantFrom(...Object.keys(STRATEGIES)).map((name) => STRATEGIES[name]),
  pin: sometimes(fc.subarray(["system", "first_user", "last_user", 3, -2, (_message, index) => index === 6])),
  reserve: fc.constantFrom(0, 30),
  system: sometimes(text),
});

/** Packs, with the budget that the error asks for where the first is refused. */
async function packOrRaise(messages, settings) {
  try {
    return { ...(await packHistory(messages, settings)), budget: settings.budget };
  } catch (error) {
    if (error.code !== "BUDGET_TOO_SMALL") throw error;
    expect(error.needed).toBeGreaterThan(settings.budget);
    return packOrRaise(messages, { ...settings, budget: error.needed });
  }
}

function expectSound(name, messages, packed, { reserve, system = "" }) {
  expect(faultsIn(name, packed.messages)).toEqual([]);
  expect(packed.tokens + reserve).toBeLessThanOrEqual(packed.budget);
  expect(packed.tokens).toBeGreaterThanOrEqual(leastTokens(packed.messages, o200k) + o200k(system));
  const accountedFor = new Set([...packed.dropped, ...packed.changed].map(({ index }) => index));
  expect(packed.messages.filter((message) => messages.includes(message))).toEqual(
    messages.filter((_message, index) => !accountedFor.has(index)),
  );
}

const runs = (numRuns) => ({ seed: 5, numRuns });

describe.each(DIALECTS)("$name", ({ name, format, write }) => {
  test("any history, broken or not, comes out valid, within budget and accounted for", () =>
    fc.assert(
      fc.asyncProperty(scripts(rarely), options, async (script, settings) => {
        const messages = deepFreeze(write(script));
        expectSound(name, messages, await packOrRaise(messages, { ...settings, format }), settings);
      }),
      runs(250),
    ));

  test("a chat that grows message by message stays so, and says truly when its prefix changed", () =>
    fc.assert(
      fc.asyncProperty(scripts(rarely), options, async (script, settings) => {
        const all = write(script);
        const opening = write(script.slice(0, script.findIndex((event) => event.human) + 1));
        let last: { state: unknown; messages: unknown[] } | undefined;
        for (let length = opening.length; length <= all.length; length++) {
          const messages = all.slice(0, length);
          const state = last && JSON.parse(JSON.stringify(last.state));
          const packed = await packOrRaise(messages, { ...settings, format, state });
          expectSound(name, messages, packed, settings);
          const prefix = JSON.stringify(packed.messages.slice(0, last?.messages.length));
          expect(packed.prefixChanged).toBe(last !== undefined && prefix !== JSON.stringify(last.messages));
          last = packed;
        }
      }),
      runs(30),
    ));

  test("a valid history that fits comes back as the same objects", () =>
    fc.assert(
      fc.asyncProperty(scripts(fc.constant(false)), async (script) => {
        const messages = write([...script, human("And now?")]);
        expect(faultsIn(name, messages)).toEqual([]);
        const { tokens } = await packHistory(messages, { budget: 1e6, format });
        const packed = await packHistory(messages, { budget: tokens, format });
        expect(packed.messages.map((message) => messages.indexOf(message))).toEqual([...messages.keys()]);
      }),
      runs(40),
    ));

  test("the validator objects to a history with any one tool message missing", () => {
    const messages = write([human("Go"), tools([call("a", "done")]), human("Thanks")]);
    for (const index of [1, 2]) expect(faultsIn(name, messages.toSpliced(index, 1))).not.toEqual([]);
  });
});

test("invariant: a tool call and its results stay or go together", async () => {
  const parallel = (id) => tools([call(`${id}1`, words(12)), call(`${id}2`, words(3))], { thinking: "Hmm" });
  const script = [
    system("Be brief."),
    human("One"),
    parallel("a"),
    reply("Done"),
    human("Two"),
    ...[..."bcd"].map(parallel),
  ];
  for (const { name, format, write } of DIALECTS) {
    const messages = write(script);
    const { tokens } = await packHistory(messages, { budget: 1e6, format });
    for (const strategy of Object.values(STRATEGIES)) {
      for (let budget = 150; budget <= tokens; budget += 3) {
        const packed = await packHistory(messages, { budget, format, strategy });
        expect(faultsIn(name, packed.messages), `${name} at ${budget}`).toEqual([]);
      }
    }
  }
});
