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
  ["an edited question", ["A a B b C c", "A a D d"], "A a D d"],
  ["an edit that gets the same reply", ["A ok B ok C ok", "A ok D ok"], "A ok D ok"],
  ["an edit to words that were said later", ["A a B b yes c D d", "A a yes e"], "A a yes e"],
  ["a first message edited in place", ["A a B b", "Z a B b"], "a B b Z"],
  ["a history cut at the end", ["A a B b", "A a"], "A a B b"],
  ["a history cut at the start", ["A a B b", "B b C c"], "A a B b C c"],
  ["a regeneration in a cut history", ["A a B b", "B c"], "A a B c"],
  ["a cut history that opens on a repeat", ["yes ok B b yes ok", "yes ok C c"], "yes ok B b yes ok C c"],
  ["a history cut in the middle", ["A a B b C c", "A a C c D d"], "A a B b C c D d"],
  ["one exchange at a time", ["A ok", "B ok", "C c"], "A ok B ok C c"],
  ["an exchange asked again among separate ones", ["A a", "B b", "A c"], "A a B b A c"],
  ["a regeneration after the first message was edited", ["A a", "B b", "B b C c", "B d"], "A a B d"],
  ["a middle replaced with a note", ["A a B b C c D d", "A a Note ok D d E e"], "A a B b C c D d Note ok E e"],
  ["a note whose reply was said before", ["A a B ok C c D d", "A a Note ok D d"], "A a B ok C c D d Note"],
  ["a note in place of the first reply", ["A a B b C c", "A note C c D d"], "A a B b C c note D d"],
  ["a note that stays as the cut moves", ["A a B b C c", "A note C c D d", "A note D d E"], "A a B b C c note D d E"],
  ["a window with single turns missing", ["A a B b C c D d", "A b D d E"], "A a B b C c D d E"],
  ["a window, then the whole", ["B b", "A a B b C"], "B b A a C"],
])("%s", async (_name, histories, expected) => {
  const { memory, texts } = await open();
  for (const history of histories) await memory.record(chat(...history.split(" ")), ann);
  expect((await texts()).join(" ")).toBe(expected);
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
  await memory.record(chat("A", "edited", "B", "b"), ann);
  expect((await stored()).map(({ text, at }) => `${text} ${at.slice(8, 10)}`)).toEqual([
    "A 01",
    "edited 02",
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
