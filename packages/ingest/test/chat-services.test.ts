import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { fixture } from "./fixture.ts";
import { imported, importInto, refusal, sample, withStore } from "./harness.ts";

const read = (value: unknown) => imported({ "a.json": JSON.stringify(value) });
const DAMAGED = "empty or damaged entry";

describe("DeepSeek", () => {
  test("keeps the requests and responses of the newest branch", async () => {
    const { memories, files, skipped } = await imported({ "conversations.json": fixture("deepseek.json") });
    expect(files[0].format).toBe("DeepSeek export");
    expect(memories).toMatchObject([
      { text: "I keep two hives. When do I harvest?", speaker: "user", at: "2025-05-31T23:00:09.000Z" },
      { text: "In late July.", speaker: "assistant", session: "ds-1", metadata: { title: "Bees" } },
      { text: "Then I will book that week off." },
    ]);
    expect(skipped).toEqual({ "message on an abandoned branch": 1, "reasoning, search or file fragment": 2 });
  });

  test("is known though its first conversation is empty", async () => {
    const empty = { id: "e", inserted_at: "2025-06-01T07:00:00+08:00", mapping: { root: { message: null } } };
    expect((await read([empty, ...JSON.parse(fixture("deepseek.json"))])).texts).toHaveLength(3);
  });

  test("is not mistaken for ChatGPT's with a column that a database added", async () => {
    const rows = JSON.parse(sample("chatgpt")).map((row) => ({ ...row, inserted_at: "2025-06-01" }));
    expect((await read(rows)).texts).toHaveLength(6);
  });
});

describe("Open WebUI", () => {
  const [saved] = JSON.parse(fixture("open-webui.json"));
  const { history, messages } = saved.chat;

  test.each([
    ["an array", [saved]],
    ["one chat", saved],
    ["only the tree", { ...saved, chat: { history } }],
    ["only the flat copy", { ...saved, chat: { messages } }],
    ["a tree with no current leaf", { ...saved, chat: { messages, history: { messages: history.messages } } }],
  ])("%s gives what was showing, to the caller's user", async (_, value) => {
    const { byUser, warnings } = await read(value);
    const chat = { session: "ow-1", metadata: { title: "Kayak" } };
    expect(Object.keys(byUser)).toEqual(["me"]);
    expect(byUser.me).toMatchObject([
      { ...chat, id: "ow-1:a", speaker: "user", at: "2025-06-15T15:06:40.000Z" },
      { ...chat, id: "ow-1:b", speaker: "assistant", text: "Let me measure.\nIt will fit." },
      { ...chat, id: "ow-1:d", text: "Good, I launch on Sunday.", at: "2025-06-15T15:07:40.000Z" },
    ]);
    expect(warnings).toEqual([]);
  });

  test.each([
    ["assistant", "<think>Hm</think>Yes", ["Yes"]],
    ["assistant", '<details done="false" type="reasoning">\n> Cut short', []],
    [
      "assistant",
      "<details><summary>Steps</summary>Stir</details>",
      ["<details><summary>Steps</summary>Stir</details>"],
    ],
    ["user", "Why <think>this</think>?", ["Why <think>this</think>?"]],
    ["user", [{ type: "text", text: "Look" }, { type: "image_url" }], ["Look"]],
    ["system", "Be brief", []],
  ])("from the %s, %j gives %j", async (role, content, texts) => {
    expect((await read({ chat: { messages: [{ role, content }] } })).texts).toEqual(texts);
  });

  test("several accounts are not pooled in silence", async () => {
    const { warnings } = await read([saved, { ...saved, id: "ow-2", user_id: "another" }]);
    expect(warnings).toEqual([expect.stringContaining("several accounts")]);
  });
});

test.each([
  ["deepseek.json", "data/conversations.json"],
  ["open-webui.json", "chat-export-1750000000.json"],
])("%s adds nothing when it comes again in a zip", (name, inZip) =>
  withStore(async (store) => {
    await importInto(store, { [name]: fixture(name) });
    const zip = zipSync({ [inZip]: strToU8(fixture(name)), "user.json": strToU8("{}") });
    const { users } = await importInto(store, { "a.zip": zip });
    expect(users).toEqual([{ user: "me", added: 0, replaced: 0, unchanged: 3 }]);
  }),
);

describe("Claude", () => {
  const said = (message: object) => read({ uuid: "c", chat_messages: [{ uuid: "m", sender: "human", ...message }] });

  test.each(["paste.txt", "paste-2.txt", "Pasted text (3).txt", "pasted_content.txt", "", undefined])(
    "an attachment named %j was pasted, and is kept beside the question",
    async (file_name) => {
      const { memories } = await said({ text: "Fair?", attachments: [{ file_name, extracted_content: "Rent: 900" }] });
      expect(memories).toMatchObject([
        { id: "c:m:paste-1", text: "Rent: 900", speaker: "user" },
        { id: "c:m", text: "Fair?" },
      ]);
    },
  );

  test.each(["lease.pdf", "pastels.txt", "paste recipes.docx"])(
    "%s was uploaded, and is left out",
    async (file_name) => {
      const { texts, skipped } = await said({ text: "Fair?", attachments: [{ file_name, extracted_content: "Rent" }] });
      expect([texts, skipped]).toEqual([["Fair?"], { attachment: 1 }]);
    },
  );

  test("a voice note is speech", async () => {
    const { texts } = await said({ content: [{ type: "voice_note", title: "Note", text: "Call the vet" }] });
    expect(texts).toEqual(["Call the vet"]);
  });
});

describe.each([null, "gone", 7, []])("%j in the place of a message is counted, and cuts nothing off", (bad) => {
  const tree = (message: (text: string) => object) => ({
    a: { parent: null, children: ["b"], message: message("A") },
    b: bad,
    c: { parent: "b", children: [], message: message("C") },
  });
  const flat = [{ role: "user", content: "A" }, bad, { role: "user", content: "C" }];
  const [a, c] = ["A", "C"].map((text) => ({ uuid: text, sender: "human", text }));
  const linked = {
    a: { ...(flat[0] as object), childrenIds: ["b"] },
    b: bad,
    c: { ...(flat[2] as object), parentId: "b" },
  };

  test.each([
    ["Claude", { chat_messages: [a, bad, c] }],
    ["Claude with links", { chat_messages: [a, bad, { ...c, parent_message_uuid: "B" }] }],
    ["ChatGPT", { mapping: tree((text) => ({ author: { role: "user" }, content: { parts: [text] } })) }],
    ["DeepSeek", { mapping: tree((content) => ({ fragments: [{ type: "REQUEST", content }] })) }],
    ["Open WebUI's tree", { chat: { history: { currentId: "c", messages: linked } } }],
    ["Open WebUI's flat copy", { chat: { messages: flat } }],
    ["saved messages", flat],
  ])("%s", async (_, value) => {
    const { texts, skipped } = await read(value);
    expect([texts, skipped]).toEqual([["A", "C"], { [DAMAGED]: 1 }]);
  });
});

test("a null in the place of a conversation is counted, even the first, but is still no memory", async () => {
  const { texts, skipped } = await read([null, ...JSON.parse(sample("claude")), null]);
  expect([texts.length, skipped[DAMAGED]]).toEqual([5, 2]);
  expect((await refusal({ "a.json": "[null]" })).message).toMatch(/unknown shape: null/);
  expect((await refusal({ "a.json": '[null, {"text": "Hi"}]' })).message).toMatch(/must be an object/);
});

test("a conversation with no id keeps its session in every release", async () => {
  const message = { author: { role: "user" }, create_time: 1700000000, content: { parts: ["Hi"] } };
  const chatgpt = await read([{ mapping: { a: { parent: null, children: [], message } } }]);
  const claude = await read([{ chat_messages: [{ sender: "human", text: "Hi" }] }]);
  expect([chatgpt.memories[0].id, claude.memories[0].id]).toEqual(["3ae4f6435e55026853fd:a", "0868563e98b1921ca40f:0"]);
});
