import { anthropicMessages, packHistory } from "agent-memlab/history";
import { expect, test } from "vitest";
import { call, DIALECTS, deepFreeze, dialect, human, reply, system, tools, words } from "./dialects.ts";
import { promptCache } from "./mock-providers.ts";
import { faultsIn } from "./validators.ts";

const count = (value, field) => JSON.stringify(value).split(`"${field}"`).length - 1;
const script = [system("Be brief."), human("One"), reply("Done"), human("Two"), tools([call("a", "sunny")])];

test.each([
  ["anthropicMessages", 20],
  ["openaiChat", 0],
  ["openaiResponses", 0],
])("%s: each request reads all of the one before, even after thirty calls at once", async (name, lookBack) => {
  const { format, write } = dialect(name);
  const [send, events] = [promptCache({ lookBack }), [system("Be brief.")]];
  let [state, blocksSent] = [undefined, 0];
  for (let n = 0; n < 12; n++) {
    const calls = Array.from({ length: n % 2 ? 30 : 1 }, (_, i) => call(`c${n}-${i}`, "sunny"));
    events.push(...(n % 3 ? [tools(calls)] : [...(n > 0 ? [reply("Done")] : []), human(`Question ${n}`)]));
    const packed = await packHistory(write(events), { budget: 50_000, format, cache: true, state });
    const { read, unread } = send(packed.messages);
    expect([n, read, packed.prefixChanged]).toEqual([n, blocksSent, false]);
    [state, blocksSent] = [packed.state, read + unread];
  }
});

test.each(DIALECTS)("$name: markers change nothing else, and none is placed unasked", async ({ format, write }) => {
  const messages = deepFreeze(write(script));
  const plain = await packHistory(messages, { budget: 1000, format });
  const marked = await packHistory(messages, { budget: 1000, format, cache: true });
  expect(plain.messages).toEqual(messages);
  expect([marked.tokens, marked.changed, faultsIn(format.name, marked.messages)]).toEqual([plain.tokens, [], []]);
  // Gemini caches by itself, and has no markers.
  expect(/cache/i.test(JSON.stringify(marked.messages))).toBe(format.name !== "geminiContents");
});

test("the AI SDK gets markers for both Anthropic and OpenAI, beside the options that were there", async () => {
  const { format } = dialect("aiSdkMessages");
  const part = { type: "text", text: "Hello", providerOptions: { anthropic: { citations: true } } };
  const { messages } = await packHistory([{ role: "user", content: [part] }], { budget: 100, format, cache: true });
  expect(messages[0].content[0].providerOptions).toEqual({
    anthropic: { citations: true, cacheControl: { type: "ephemeral" } },
    openai: { promptCacheBreakpoint: { mode: "explicit" } },
  });
});

test.each([0, 2, 3, 4])("with %i markers of the caller's own, there are at most four", async (own) => {
  const prompt = Array.from({ length: own }, () => ({ type: "text", text: "x", cache_control: { type: "ephemeral" } }));
  const options = { budget: 1000, format: anthropicMessages, cache: true, system: prompt };
  const { messages } = await packHistory(dialect("anthropicMessages").write(script), options);
  expect(count(messages, "cache_control")).toBe(Math.min(2, 4 - own));
});

test("a marker ahead of one that lasts an hour lasts an hour", async () => {
  const last = { type: "text", text: "Two", cache_control: { type: "ephemeral", ttl: "1h" } };
  const history = [...dialect("anthropicMessages").write(script.slice(0, 3)), { role: "user", content: [last] }];
  const { messages } = await packHistory(history, { budget: 1000, format: anthropicMessages, cache: true });
  expect([count(messages, "cache_control"), count(messages, "1h")]).toEqual([2, 2]);
});

test("blank text and thinking take no marker", async () => {
  const content = [
    { type: "text", text: words(3) },
    { type: "thinking", thinking: "Hmm", signature: "s" },
    { type: "text", text: " " },
  ];
  const history = [
    { role: "user", content: "One" },
    { role: "assistant", content },
  ];
  const { messages } = await packHistory(history, { budget: 1000, format: anthropicMessages, cache: true });
  expect(messages[1].content.map((block) => "cache_control" in block)).toEqual([true, false, false]);
});
