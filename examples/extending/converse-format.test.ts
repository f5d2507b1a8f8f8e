import { openMemory } from "agent-memlab";
import { packHistory, summaryEvict } from "agent-memlab/history";
import { expect, onTestFinished, test } from "vitest";
import { converseMessages as format } from "./converse-format.ts";

const says = (role, text) => ({ role, content: [{ text }] });

const turn = (n, result = `Sunny in city ${n}. `.repeat(5)) => [
  says("user", `What is the weather in city ${n}?`),
  { role: "assistant", content: [{ toolUse: { toolUseId: `call${n}`, name: "weather", input: { city: n } } }] },
  { role: "user", content: [{ toolResult: { toolUseId: `call${n}`, content: [{ text: result }] } }] },
  says("assistant", "Sunny."),
];

const chat = [...turn(1), ...turn(2), ...turn(3), says("user", "Thanks")];

test("at every budget, what is kept fits, opens on the person, and has each call with its result", async () => {
  const lengths = new Set();
  for (let budget = 20; budget <= 400; budget += 10) {
    const { messages, tokens } = await packHistory(chat, { budget, format });
    const idsOf = (kind) => messages.flatMap(({ content }) => content.flatMap((it) => it[kind]?.toolUseId ?? []));
    expect(tokens).toBeLessThanOrEqual(budget);
    expect(messages[0]).toMatchObject({ role: "user", content: [{ text: expect.any(String) }] });
    expect(idsOf("toolUse")).toEqual(idsOf("toolResult"));
    lengths.add(idsOf("toolUse").length);
  }
  expect([...lengths]).toEqual([0, 1, 2, 3]);
});

test("a call with no result is removed from its message", async () => {
  const [question, call] = turn(1);
  const broken = [question, { ...call, content: [{ text: "Let me see." }, ...call.content] }, says("user", "Well?")];
  const { messages } = await packHistory(broken, { budget: 100, format });
  expect(messages).toEqual([question, says("assistant", "Let me see."), says("user", "Well?")]);
});

test("a result that is too large is cut, and still answers its call", async () => {
  const { messages, changed } = await packHistory(turn(1, "Rain. ".repeat(2000)).slice(0, 3), { budget: 300, format });
  expect(changed).toEqual([{ index: 2, reason: "shortened" }]);
  expect(messages[2].content).toEqual([
    { toolResult: { toolUseId: "call1", content: [{ text: expect.stringContaining("Rain.") }] } },
  ]);
});

test("a summary comes as a message of the format", async () => {
  const strategy = summaryEvict(async () => "It was sunny.", { maxTokens: 30 });
  const { messages } = await packHistory(chat, { budget: 120, format, strategy });
  expect(messages[0]).toEqual(says("user", expect.stringContaining("It was sunny.")));
});

test("an image is measured and priced, and an unknown block is refused", async () => {
  const bytes = Buffer.from("GIF89a\x40\x01\xc8\x00", "latin1");
  const picture = { role: "user", content: [{ image: { format: "gif", source: { bytes } } }] };
  const mediaTokens = ({ width, height }) => width * height;
  expect((await packHistory([picture], { budget: 1e5, format, mediaTokens })).tokens).toBeGreaterThanOrEqual(320 * 200);
  const video = packHistory([{ role: "user", content: [{ video: {} }] }], { budget: 100, format });
  await expect(video).rejects.toMatchObject({ code: "INVALID_INPUT", message: expect.stringContaining(format.shape) });
});

test("record stores what was said, and prepare recalls it into a later chat", async () => {
  const memory = await openMemory({ path: ":memory:", embedder: false });
  onTestFinished(() => memory.close());
  await memory.record([says("user", "My dentist is Dr Okafor."), ...turn(1).slice(1)], {
    user: "ann",
    session: "a",
    format,
  });
  const { memories } = await memory.list({ user: "ann" });
  expect(memories.map(({ text }) => text)).toEqual(["My dentist is Dr Okafor.", "Sunny."]);

  const options = { user: "ann", session: "b", format, budget: 1000 };
  const { messages } = await memory.prepare([says("user", "Who is my dentist?")], options);
  expect(messages[0].content).toEqual([{ text: expect.stringContaining("Dr Okafor") }, { text: "Who is my dentist?" }]);
});
