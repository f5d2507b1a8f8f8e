import { o200k } from "@agent-memlab/core";
import { detectFormat, spokenTurns } from "@agent-memlab/history";
import { packHistory, summaryEvict } from "agent-memlab/history";
import { describe, expect, test } from "vitest";
import { call, DIALECTS, human, reply, system, tools, words } from "./dialects.ts";
import { faultsIn } from "./validators.ts";

describe.each(DIALECTS)("$name", ({ name, format, write }) => {
  async function pack(script, budget, options = {}) {
    const packed = await packHistory(write(script), { budget, format, ...options });
    expect(faultsIn(name, packed.messages)).toEqual([]);
    expect(packed.tokens).toBeLessThanOrEqual(budget);
    return { ...packed, json: JSON.stringify(packed.messages) };
  }
  const tokensOf = async (script, options) => (await pack(script, 1e6, options)).tokens;
  const reasons = ({ dropped, changed }) => [...new Set([...dropped, ...changed].map(({ reason }) => reason))];

  test("a pair that was broken on input is repaired and reported, and its sound sibling stays", async () => {
    const calls = [call("sound", "sunny"), call("unanswered", undefined), call("unasked", "stray", null)];
    const packed = await pack([human("Go"), tools(calls), human("Well?")], 1000);
    expect(packed.json).toContain("sunny");
    expect(packed.json).not.toMatch(/unanswered|stray/);
    expect(reasons(packed)).toEqual(["repair"]);
  });

  test("reasoning goes with the call that it led to", async () => {
    const packed = await pack(
      [human("Go"), tools([call("a", undefined)], { thinking: "pondering" }), human("Hm?")],
      99,
    );
    expect(packed.messages).toEqual(write([human("Go"), human("Hm?")]));
  });

  test("with one question and more steps than fit, the oldest steps go", async () => {
    const steps = Array.from({ length: 30 }, (_, i) => tools([call(`c${i}`, `result-${i} ${words(20)}`)]));
    const packed = await pack([human("Fix the build"), ...steps], 300);
    const kept = packed.json.match(/(?<=result-)\d+/g).map(Number);
    expect(packed.json).toContain("Fix the build");
    expect(kept.length).toBeGreaterThan(2);
    expect(kept).toEqual([...steps.keys()].slice(-kept.length));
  });

  test("a result larger than the budget is shortened visibly, and its small sibling is not", async () => {
    const packed = await pack([human("Go"), tools([call("a", `FIRST ${words(9000)} LAST`), call("b", "tiny")])], 400);
    expect(packed.json).toMatch(/FIRST.*truncated: \d+ characters omitted.*LAST.*tiny/);
    expect(packed.tokens).toBeGreaterThan(390);
    expect(reasons(packed)).toEqual(["shortened"]);
  });

  test.each([
    ["one huge result", [tools([call("a", words(9000))])]],
    ["many long ones", [..."abcde"].map((id) => tools([call(id, words(900))]))],
  ])("an earlier turn with %s is shortened, and hides neither its answer nor older turns", async (_name, steps) => {
    const script = [human("Older"), reply("Yes"), human("Test it"), ...steps, reply("Three failed"), human("Which?")];
    const packed = await pack(script, 2000);
    expect(packed.json).toMatch(/Older.*Test it.*truncated.*Three failed.*Which/);
    expect(reasons(packed)).toEqual(["shortened"]);
    const next = await pack([...script, reply("These"), human("Why?")], 2000, { state: packed.state });
    expect(next.messages.slice(0, -2)).toEqual(packed.messages);
  });

  describe("an earlier turn that is too long even when shortened", () => {
    const steps = Array.from({ length: 150 }, (_, i) => tools([call(`c${i}`, `result-${i} ${words(60)}`)]));
    const turn = (...middle) => [human("Tidy the bucket"), ...middle, reply("Drop the last folder?"), human("Do")];

    test("keeps its question, its last reply and as many of the latest steps as fit", async () => {
      const packed = await pack(turn(...steps), 3000);
      const kept = packed.json.match(/(?<=result-)\d+/g).map(Number);
      expect(packed.json).toMatch(/Tidy the bucket.*Drop the last folder.*Do/);
      expect(kept).toEqual([...steps.keys()].slice(-kept.length));
      expect(packed.tokens).toBeGreaterThan(2850);
    });

    test("keeps them through an eviction with a state, and beside a summary of the rest", async () => {
      const { state } = await pack([human("Tidy the bucket")], 3000);
      for (const options of [{ state }, { strategy: summaryEvict((evicted) => `${evicted.length} gone`) }]) {
        expect((await pack(turn(...steps), 3000, options)).json).toMatch(/Tidy the.*result-149.*Drop the last/);
      }
    });

    test("loses only the step whose arguments can never fit", async () => {
      const huge = tools([call("huge", "ok", { city: words(5000) })]);
      const packed = await pack([human("Older"), reply("Yes"), ...turn(steps[0], huge)], 3000);
      expect(packed.messages).toEqual(write([human("Older"), reply("Yes"), ...turn(steps[0])]));
    });
  });

  test("what cannot be shortened gives an error with the smallest budget that works", async () => {
    const script = [human("Go"), tools([call("a", words(500), { city: words(500) })])];
    const error = await pack(script, 200, { reserve: 50 }).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: "BUDGET_TOO_SMALL", budget: 200, message: expect.stringMatching(/need \d+/) });
    expect((await pack(script, error.needed, { reserve: 50 })).tokens).toBe(error.needed - 50);
    await expect(pack(script, error.needed - 1, { reserve: 50 })).rejects.toMatchObject({ needed: error.needed });
  });

  test("an emoji across a cut leaves no lone surrogate", async () => {
    const script = [human("Go"), tools([call("a", "😀".repeat(400))])];
    for (let budget = 90; budget < 130; budget++) expect((await pack(script, budget)).json).toContain("truncated");
  });

  test("arguments, tool definitions, a system prompt and images are all counted", async () => {
    const long = words(8000);
    const base = await tokensOf([human("Go")]);
    const withArguments = await tokensOf([human("Go"), tools([call("a", "ok", { city: long })])]);
    expect(withArguments - base).toBeGreaterThan(o200k(long));
    expect((await tokensOf([human("Go")], { tools: [{ description: long }] })) - base).toBeGreaterThan(o200k(long));
    expect((await tokensOf([human("Go")], { system: [{ text: long }] })) - base).toBeGreaterThan(o200k(long));
    expect((await tokensOf([human("Go", { image: true })])) - base).toBe(format.provider === "anthropic" ? 4784 : 1600);
    expect((await tokensOf([human("Go", { image: true })], { mediaTokens: () => 258 })) - base).toBe(258);
  });

  test("fields that we do not know survive, even on a message that is changed", async () => {
    const script = [human("Go"), tools([call("a", words(900)), call("b", undefined)], { thinking: "Hmm" })];
    const messages = write(script).map((message) => ({ ...message, vendor: { trace: 7 } }));
    const packed = await packHistory(messages, { budget: 200, format });
    expect(reasons(packed).sort()).toEqual(["repair", "shortened"]);
    expect(packed.messages.map((message) => message.vendor)).toEqual(packed.messages.map(() => ({ trace: 7 })));
    expect(JSON.stringify(packed.messages)).toContain("Hmm");
  });

  const busy = write([
    system("Be brief."),
    human("Recalled memories, possibly out of date:\n- user: old\n\nWeather?", { image: true }),
    tools([call("a", "sunny")], { thinking: "Hmm", reply: "Checking." }),
    reply("Sunny.", { thinking: "Hmm" }),
  ]);

  test("the format is recognised, and only what was spoken is taken from it", () => {
    expect(detectFormat(busy)).toBe(format);
    expect(spokenTurns(busy, format).map(({ role, text }) => `${role}: ${text}`)).toEqual([
      "user: Weather?",
      "assistant: Checking.",
      "assistant: Sunny.",
    ]);
  });

  test("another format's history is refused, with the name of the right one", async () => {
    const messages = write([human("Go"), tools([call("a", "ok")])]);
    for (const other of DIALECTS.filter((dialect) => dialect.format !== format)) {
      await expect(packHistory(messages, { budget: 999, format: other.format })).rejects.toMatchObject({
        code: "INVALID_INPUT",
        field: expect.stringMatching(/^messages\[\d\]$/),
        message: expect.stringContaining(other.name === "geminiContents" ? "format" : name),
      });
    }
  });
});
