import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { call, DIALECTS, human, letterEmbedder, reply, system, tools } from "../../../history/test/dialects.ts";
import { ann, chat, open } from "./chat.ts";

test.each(DIALECTS)("$name: only what was said is stored, once", async ({ format, write }) => {
  const { memory, stored } = await open({ embedder: letterEmbedder });
  const messages = write([
    system("Be brief."),
    human("Recalled memories, possibly out of date:\n2 March 2025\n- user: old\n\nWeather?"),
    tools([call("a", "sunny")], { thinking: "Hmm" }),
    reply("Fine.", { thinking: "Hmm" }),
  ]);
  expect(await memory.record(messages, { ...ann, format })).toEqual({ added: 2, removed: 0 });
  expect(await memory.record(messages, { ...ann, format })).toEqual({ added: 0, removed: 0 });
  expect(await stored()).toMatchObject([
    { text: "Weather?", speaker: "user", session: "s1", at: expect.any(String) },
    { text: "Fine.", speaker: "assistant", session: "s1" },
  ]);
  expect((await memory.stats()).users[0].unembedded).toBe(0);
});

test.each([
  ["a lone message", ["A"], "A"],
  ["a second yes", ["yes ok", "yes ok yes", "yes ok yes ok"], "yes ok yes ok"],
  ["a regenerated reply", ["A a B b", "A a B", "A a B c"], "A a B c"],
  ["a regenerated first reply", ["A a", "A b"], "A b"],
  ["a reply regenerated twice", ["A a B b", "A a B c", "A a B d"], "A a B d"],
  ["a regeneration that is undone", ["A a B b", "A a B c", "A a B b C"], "A a B c b C"],
  ["a new answer to a question that the chat went on from", ["A a B b", "A x"], "A a B b A x"],
  ["an edited question, or a second tab", ["A a B b C c", "A a D d"], "A a B b C c D d"],
  ["two tabs that take turns", ["A a B b", "A a C c", "A a B b D d", "A a C c E e"], "A a B b C c D d E e"],
  ["a cleared chat with the same greeting", ["Hi a B b", "Hi", "Hi x", "Hi x C c"], "Hi a B b Hi x C c"],
  ["an edit that gets the same reply", ["A ok B ok C ok", "A ok D ok"], "A ok B ok C ok D ok"],
  ["an edit to words that were said later", ["A a B b yes c D d", "A a yes e"], "A a B b yes c D d yes e"],
  ["a first message edited in place", ["A a B b", "Z a B b"], "A a B b Z"],
  ["a history cut at the end", ["A a B b", "A a"], "A a B b"],
  ["a history cut at the start", ["A a B b", "B b C c"], "A a B b C c"],
  ["a regeneration in a cut history", ["A a B b C c", "B b C x"], "A a B b C x"],
  ["a regeneration behind a note", ["A a B b C c D d E e", "A a Note ok D d E x"], "A a B b C c D d E Note ok x"],
  ["a question that may have been asked again", ["A a B b", "B c"], "A a B b B c"],
  ["a cut history that opens on a repeat", ["yes ok B b yes ok", "yes ok C c"], "yes ok B b yes ok C c"],
  ["a history cut in the middle", ["A a B b C c", "A a C c D d"], "A a B b C c D d"],
  ["one exchange at a time", ["A ok", "B ok", "C c"], "A ok B ok C c"],
  ["an exchange asked again among separate ones", ["A a", "B b", "A c"], "A a B b A c"],
  ["a middle replaced with a note", ["A a B b C c D d", "A a Note ok D d E e"], "A a B b C c D d Note ok E e"],
  ["a note whose reply was said before", ["A a B ok C c D d", "A a Note ok D d"], "A a B ok C c D d Note"],
  ["a note in place of the first reply", ["A a B b C c", "A note C c D d"], "A a B b C c note D d"],
  ["a note that stays as the cut moves", ["A a B b C c", "A note C c D d", "A note D d E"], "A a B b C c note D d E"],
  ["a window with single turns missing", ["A a B b C c D d", "A b D d E"], "A a B b C c D d E"],
  ["a regeneration of what may have been said twice", ["A a yes ok", "yes ok", "A a yes no"], "A a yes ok no"],
  ["a question hung from the wrong reply", ["A a B ok", "A x Z ok Hi h", "A a B ok Hi i"], "A a B ok x Z Hi h i"],
  ["a window that may have moved on", ["yes ok yes ok", "yes ok yes no"], "yes ok yes ok no"],
  ["a window, then the whole", ["B b", "A a B b C"], "B b A a C"],
])("%s", async (_name, histories, expected) => {
  const { memory, texts } = await open();
  for (const history of histories) await memory.record(chat(...history.split(" ")), ann);
  expect((await texts()).join(" ")).toBe(expected);
});

/** `1:A` is the message A with the id that ends in 1. */
const withIds = (history, prefix = "message") =>
  chat(...history.split(" ")).map(({ role, content }) => {
    const [words, id] = content.split(":").reverse();
    return { role, content: words, ...(id && { id: prefix + id }) };
  });

test.each([
  ["an edited question", ["1:A 2:a 3:B 4:b", "1:A 2:a 3:C 5:c"], "A a C c"],
  ["an edited first question", ["1:A 2:a", "1:B 3:b"], "B b"],
  ["an edit keeps what the chat went on to", ["1:A 2:a 3:B 4:b", "1:Z 5:z"], "a B b Z z"],
  ["a reply edited in place", ["1:A 2:a 3:B 4:b", "1:A 2:x 3:B 4:b"], "A B b x"],
  ["a regeneration in a window of one exchange", ["1:A 2:a 3:B 4:b", "3:B 5:c"], "A a B c"],
  ["the same exchange twice", ["1:yes 2:ok", "3:yes 4:ok"], "yes ok yes ok"],
  ["a cleared chat of one exchange", ["1:Hi 2:a", "3:Hi 4:b"], "Hi a Hi b"],
  ["a reply that gets its id later", ["1:A a", "1:A 2:a 3:B"], "A a B"],
  ["one id for every message", ["0:A 0:a", "0:A 0:a 0:B 0:b"], "A a B b"],
  ["ids that are made anew for each call", ["1:A 2:a", "3:A 4:a 5:B 6:b"], "A a B b"],
  ["ids that are made anew for each request", ["1:A", "1:A 2:a", "3:A 4:a 5:B", "3:A 4:a 5:B 6:b"], "A a B b"],
  ["ids that are places in a window", ["1:A 2:a 3:B 4:b", "1:B 2:b 3:C 4:c"], "A a B b C c"],
])("with ids: %s", async (_name, histories, expected) => {
  const { memory, texts } = await open();
  for (const history of histories) await memory.record(withIds(history), ann);
  expect((await texts()).join(" ")).toBe(expected);
});

test.each(["", "msg-"])("a count that begins again at %s0 edits nothing", async (prefix) => {
  const { memory, texts } = await open();
  for (const history of ["0:A 1:a 2:B 3:b", "0:C 1:c", "0:C 1:c 2:D 3:d"]) {
    await memory.record(withIds(history, prefix), ann);
  }
  expect((await texts()).join(" ")).toBe("A a B b C c D d");
});

test("a reply that called a tool is no earlier try at the answer", async () => {
  const { memory, texts } = await open();
  const step = { role: "assistant", content: "Looking.", tool_calls: [{ id: "1", function: { name: "f" } }] };
  await memory.record([...chat("A"), step, { role: "tool", tool_call_id: "1", content: "x" }], ann);
  await memory.record(chat("A", "Found it."), ann);
  expect(await texts()).toEqual(["A", "Looking.", "Found it."]);
});

test("forgotten words that are said again later are stored", async () => {
  const { memory, stored, texts } = await open();
  await memory.record(chat("A", "ok", "Rome", "ok"), ann);
  await memory.forget({ user: "ann", ids: [(await stored())[2].id] });
  await memory.record(chat("A", "ok", "Rome", "ok", "Rome"), ann);
  expect(await texts()).toEqual(["A", "ok", "ok", "Rome"]);
});

test("whatever came before, recording the same history twice adds nothing the second time", async () => {
  const { memory } = await open();
  const histories = fc.array(fc.array(fc.constantFrom("yes", "no", "ok"), { maxLength: 8 }), { maxLength: 5 });
  let sessions = 0;
  await fc.assert(
    fc.asyncProperty(histories, async (sequence) => {
      const options = { ...ann, session: `s${sessions++}` };
      for (const texts of sequence) {
        await memory.record(chat(...texts), options);
        expect(await memory.record(chat(...texts), options)).toEqual({ added: 0, removed: 0 });
      }
    }),
    { seed: 5, numRuns: 300 },
  );
});

test.each([
  ["by id", (stored) => ({ ids: [stored[2].id] }), ["A", "a", "b", "C"]],
  ["by session", () => ({ session: "s1" }), ["C"]],
  ["with all", () => ({ all: true }), ["C"]],
])("a turn forgotten %s does not come back", async (_name, choose, left) => {
  const { memory, stored, texts } = await open();
  await memory.record(chat("A", "a", "secret", "b"), ann);
  await memory.forget({ user: "ann", ...choose(await stored()) });
  await memory.record(chat("A", "a", "secret", "b", "C"), ann);
  expect(await texts()).toEqual(left);

  await memory.record(chat("A", "edited", "secret", "b"), ann);
  await memory.record(chat("A", "a", "other"), ann);
  await memory.record(chat("A", "a", "secret", "b"), ann);
  expect(await texts()).not.toContain("secret");
});

test("a forgotten turn that is pinned ahead of a cut does not come back", async () => {
  const { memory, stored, texts } = await open();
  await memory.record(chat("A", "a", "B", "secret", "C", "c", "D", "d"), ann);
  await memory.forget({ user: "ann", ids: [(await stored())[3].id] });
  await memory.record(chat("A", "secret", "D", "d", "E"), ann);
  expect((await texts()).join(" ")).toBe("A a B C c D d E");
});

test("a turn keeps the time at which it was first recorded", async () => {
  const { memory, stored } = await open();
  onTestFinished(() => vi.useRealTimers());
  vi.setSystemTime("2025-03-01");
  await memory.record(chat("A", "a", "B"), ann);
  vi.setSystemTime("2025-03-02");
  await memory.record(chat("A", "a", "B", "b"), ann);
  expect((await stored()).map(({ text, at }) => `${text} ${at.slice(8, 10)}`)).toEqual([
    "A 01",
    "a 01",
    "B 01",
    "b 02",
  ]);
});

test("writers that race on one chat store each turn once, and other chats are apart", async () => {
  const { memory, texts } = await open();
  const all = chat(..."AaBbCc");
  await Promise.all([2, 6, 4, 6].map((length) => memory.record(all.slice(0, length), ann)));
  await memory.record(chat("A", "other"), { ...ann, session: "s2" });
  await memory.record(chat("A", "other"), { ...ann, user: "ben" });
  expect(await texts()).toEqual([..."AaBbCc", "A", "other"]);
});

test("a turn longer than a memory may be is stored in pieces", async () => {
  const { memory, texts } = await open();
  const long = "lorem ipsum ".repeat(90_000);
  await memory.record(chat(long), ann);
  expect((await texts()).join("") === long).toBe(true);
});

test("a session is required", async () => {
  const { memory } = await open();
  await expect(memory.record(chat("A"), { ...ann, session: undefined })).rejects.toMatchObject({
    field: "options.session",
  });
});
