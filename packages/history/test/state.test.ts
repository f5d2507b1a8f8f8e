import { o200k } from "@agent-memlab/core";
import { importance, packHistory, recency, summaryEvict } from "agent-memlab/history";
import { expect, test, vi } from "vitest";
import { call, DIALECTS, dialect, human, reply, system, tools, words } from "./dialects.ts";

const turn = (n, size = 450) => [
  human(`Question ${n}: ${words(30)}`),
  tools([call(`c${n}`, `${n} ${words(size)}`)], { thinking: "Hmm" }),
  reply(`Answer ${n}: ${words(80)}`, { thinking: "Hmm" }),
];
const chat = (turns, size) => [system("Be brief."), ...Array.from({ length: turns }, (_, n) => turn(n, size)).flat()];

/** Packs for each request, and returns the windows that do not begin with the one before. */
async function prefixChanges({ format, write }, script, isRequest = (event) => event.human || event.calls) {
  const [messages, changes] = [[], []];
  let last = { messages: [] };
  for (const event of script) {
    messages.push(...write([event]));
    if (!isRequest(event)) continue;
    const packed = await packHistory(messages, { budget: 16_000, format, state: last.state });
    const differs = (message, i) =>
      message !== packed.messages[i] && JSON.stringify(message) !== JSON.stringify(packed.messages[i]);
    if (last.messages.some(differs)) changes.push(packed);
    last = packed;
  }
  return changes;
}

test.each(DIALECTS)("$name: 200 turns with tools at 16,000 tokens change the prefix at most 20 times", async (it) => {
  const changes = await prefixChanges(it, chat(200, 750));
  expect(changes.length).toBeGreaterThan(10);
  expect(changes.length).toBeLessThanOrEqual(20);
});

const { format, write } = dialect("anthropicMessages");

test("so do 300 tool steps on one question", async () => {
  const steps = Array.from({ length: 300 }, (_, n) => turn(n)[1]);
  expect((await prefixChanges({ format, write }, [human("Fix it"), ...steps])).length).toBeLessThanOrEqual(20);
});

test("so do turns of 1,400 tokens, and no eviction takes the turn before the current one", async () => {
  const changes = await prefixChanges({ format, write }, chat(200, 1240));
  expect(changes.length).toBeLessThanOrEqual(20);
  for (const { messages } of changes) expect(JSON.stringify(messages)).toContain("Answer");
});

test("a state that is saved only at tool steps costs one more change after an eviction, and no more", async () => {
  expect(await prefixChanges({ format, write }, chat(90, 100), (event) => event.calls)).toHaveLength(2);
});

test("light turns keep half of the window through an eviction", async () => {
  const changes = await prefixChanges({ format, write }, chat(90, 100));
  expect(changes).toHaveLength(1);
  expect(changes[0].tokens).toBeGreaterThan(7500);
});

test("a shortened result stays the same bytes on the next step", async () => {
  const script = [human("Go"), tools([call("a", words(5000))]), tools([call("b", "ok")])];
  let packed = await packHistory(write(script.slice(0, 1)), { budget: 500, format });
  packed = await packHistory(write(script.slice(0, 2)), { budget: 500, format, state: packed.state });
  const next = await packHistory(write(script), { budget: 500, format, state: packed.state });
  expect(next.messages.slice(0, 3)).toEqual(packed.messages);
});

test("an edit is noticed, even in the evicted part, and the summary is written afresh", async () => {
  const strategy = summaryEvict((evicted, previous) => previous ?? evicted[0].content.slice(0, 9));
  const messages = write([...chat(9, 9), human("Next")]);
  const { state } = await packHistory(messages, { budget: 500, format, strategy });
  const edited = messages.with(0, { role: "user", content: "Rewritten" });
  const packed = await packHistory(edited, { budget: 500, format, strategy, state });
  expect(packed).toMatchObject({ historyEdited: true, prefixChanged: true });
  expect(packed.messages[0].content).toContain("Rewritten");
  expect((await packHistory(messages.slice(0, 5), { budget: 500, format, state })).historyEdited).toBe(true);
});

test("a cache marker that moves is no edit, and a new system prompt is a new prefix", async () => {
  const ask = (more) => [{ role: "user", content: [{ type: "text", text: "Hi", ...more }] }];
  const { state } = await packHistory(ask({ cache_control: { type: "ephemeral" } }), { budget: 99, format });
  expect(await packHistory(ask(), { budget: 99, format, state })).toMatchObject({
    historyEdited: false,
    prefixChanged: false,
  });
  expect((await packHistory(ask(), { budget: 99, format, state, system: "New" })).prefixChanged).toBe(true);
});

test("a larger budget or a new pin brings evicted messages back", async () => {
  const messages = write([...chat(9, 9), human("Next")]);
  const { state } = await packHistory(messages, { budget: 500, format });
  expect((await packHistory(messages, { budget: 9999, format, state })).dropped).toEqual([]);
  const pinned = await packHistory(messages, { budget: 500, format, state, pin: ["first_user", "last_user"] });
  expect(pinned.messages[0]).toBe(messages[0]);
});

test.each([
  ["recency", recency()],
  ["importance", importance(() => 1)],
])("%s: a further call tokenises only what is new, though every object is a copy", async (_name, strategy) => {
  const tokenizer = vi.fn(o200k);
  await packHistory(write([...chat(50, 9), human("Next")]), { budget: 2000, format, strategy, tokenizer });
  tokenizer.mockClear();
  const grown = write([...chat(50, 9), human("Next"), reply("Sure"), human("More")]);
  await packHistory(grown, { budget: 2000, format, strategy, tokenizer });
  expect(tokenizer.mock.calls.flat().sort()).toEqual(["More", "Sure"]);
});
