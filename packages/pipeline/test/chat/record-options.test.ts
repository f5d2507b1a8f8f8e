import { maskSecrets, TOOL_REPLIES } from "@agent-memlab/core";
import { anthropicMessages, geminiContents, openaiChat } from "agent-memlab/history";
import { expect, test } from "vitest";
import { ann, chat, open } from "./chat.ts";

const { user } = ann;
const step = (id, name, input, content) => [
  {
    role: "assistant",
    content: null,
    tool_calls: [{ id, type: "function", function: { name, arguments: JSON.stringify(input) } }],
  },
  { role: "tool", tool_call_id: id, content },
];
const ORDER = [
  ...chat("Where is my order?"),
  ...step("c1", "track", { order: 7 }, "In Leeds"),
  { role: "assistant", content: "Nearly there." },
];
const RESULT = 'track({"order":7}) returned: In Leeds';

test("at, metadata and expiresAt go on the new turns alone, and times are read in the zone", async () => {
  const { memory, stored } = await open({ timeZone: "Asia/Tokyo" });
  await memory.record(chat("One."), { ...ann, at: "2025-03-02T09:00", metadata: { app: "mail" } });
  await memory.record(chat("One.", "Two."), { ...ann, at: new Date("2025-04-01"), expiresAt: "2999-01-01T09:00" });
  expect((await stored()).map(({ at, metadata, expiresAt }) => [at, metadata, expiresAt])).toEqual([
    ["2025-03-02T00:00:00.000Z", { app: "mail" }, undefined],
    ["2025-04-01T00:00:00.000Z", undefined, "2999-01-01T00:00:00.000Z"],
  ]);
});

test.each([{ at: "last week" }, { metadata: [] }, { toolResults: "track" }])("%j is refused", async (options) => {
  const { memory } = await open();
  await expect(memory.record(ORDER, { ...ann, ...options })).rejects.toMatchObject({
    field: `options.${Object.keys(options)}`,
  });
});

test.each([
  [undefined, []],
  [false, []],
  [["search"], []],
  [["track"], [RESULT]],
  [true, [RESULT]],
])("toolResults: %j", async (toolResults, results) => {
  const { memory, texts } = await open();
  for (const length of [1, 3, 3, 4, 4]) await memory.record(ORDER.slice(0, length), { ...ann, toolResults });
  expect(await texts()).toEqual(["Where is my order?", ...results, "Nearly there."]);
});

test.each([
  [
    anthropicMessages,
    { role: "user", content: "Where?" },
    { role: "assistant", content: [{ type: "tool_use", id: "c", name: "track", input: { order: 7 } }] },
    {
      role: "user",
      content: [
        { type: "tool_result", tool_use_id: "c", content: "In Leeds" },
        { type: "text", text: "Well?" },
      ],
    },
  ],
  [
    geminiContents,
    { role: "user", parts: [{ text: "Where?" }] },
    { role: "model", parts: [{ functionCall: { name: "track", args: { order: 7 } } }] },
    { role: "user", parts: [{ functionResponse: { name: "track", response: { at: "In Leeds" } } }, { text: "Well?" }] },
  ],
])("a result is stored in its place in $name too", async (format, ...messages) => {
  const { memory, stored } = await open();
  await memory.record(messages, { ...ann, format, toolResults: ["track"] });
  expect(await stored()).toMatchObject([
    { text: "Where?" },
    { speaker: "tool", text: expect.stringMatching(/^track\(\{"order":7\}\) returned: .*In Leeds/) },
    { text: "Well?" },
  ]);
});

test("a result is recalled later but not while it is in the window, and stays forgotten", async () => {
  const { memory, texts } = await open();
  const options = { ...ann, toolResults: true };
  await memory.record(ORDER, options);
  const asked = chat("Is it in Leeds?");
  const sent = async (messages, session) =>
    (await memory.prepare(messages, { ...options, session, budget: 900 })).recalled.text;
  expect(await sent([...ORDER, ...asked], "s1")).toBe("");
  expect(await sent(asked, "s2")).toContain(`- tool: ${RESULT}`);
  await memory.forget({ user, filter: { speaker: "tool" } });
  await memory.record([...ORDER, ...asked], options);
  expect(await texts()).not.toContain(RESULT);
});

test("results are redacted, and what memlab's own tools said is never stored", async () => {
  const { memory, texts } = await open({ redact: maskSecrets });
  const key = "sk-A1b2C3d4E5f6G7h8I9j0K1l2";
  const recalled = step("b", "lookup", {}, "Recalled memories, possibly out of date:\n- I live in Oslo\n");
  await memory.record([...chat("Go."), ...step("a", "env", { key }, key), ...recalled], {
    ...ann,
    format: openaiChat,
    toolResults: true,
  });
  expect(await texts()).toEqual(["Go.", 'env({"key":"[masked]"}) returned: [masked]']);
});

test("the reply that reports on a forgetting is not stored, even once the tool's step is out of the history", async () => {
  const { memory, texts } = await open();
  const [asked, reply] = chat("Forget that.", "I have forgotten your lupus.");
  await memory.record([asked, ...step("a", "forget", {}, TOOL_REPLIES.forgotSubject), reply], ann);
  await memory.record([asked, reply, ...chat("Thanks.", "Welcome.")], ann);
  expect(await texts()).toEqual(["Forget that.", "Thanks.", "Welcome."]);
});
