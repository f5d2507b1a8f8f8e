import { embedChecked, passagesOf } from "@agent-memlab/core";
import { openSqliteStore } from "@agent-memlab/store";
import { expect, onTestFinished, test } from "vitest";
import { knowing, model, SUBJECTS, user } from "./person.ts";

const notes = (sentence) =>
  SUBJECTS.map((it) => `The society heard a talk on ${it} and thanked the speaker warmly.`)
    .toSpliced(9, 0, sentence)
    .join(" ");
const QUESTION = "What is our boathouse padlock code?";

test("a turn's state holds none of an excerpt's words, yet gives the same block at the next step", async () => {
  const { prepare } = await knowing([{ id: "notes", text: notes("The boathouse padlock code is 9052.") }]);
  const first = await prepare(QUESTION);
  expect(first.recalled.text).toMatch(/\[…\].*9052/);
  expect(JSON.stringify(first.state)).not.toContain("padlock");
  expect((await prepare(QUESTION, { state: JSON.parse(JSON.stringify(first.state)) })).messages).toEqual(
    first.messages,
  );
});

test("an excerpt of a memory that was rewritten in the middle of a turn is left out", async () => {
  const { memory, prepare } = await knowing([{ id: "notes", text: notes("The boathouse padlock code is 9052.") }]);
  const { state } = await prepare(QUESTION);
  await memory.add({ id: "notes", text: `New minutes. ${notes("The padlock is gone.")}` }, { user });
  expect((await prepare(QUESTION, { state })).recalled.text).not.toMatch(/society|padlock/);
});

test("a credential that nobody asked for is masked in the block, and recall gives it as stored", async () => {
  const key = `sk-ant-api03-${"aB3".repeat(30)}`;
  const { sentWith, recall } = await knowing([`My deploy script fails with the key ${key} in it.`]);
  const sent = await sentWith("Why did my deploy script fail?");
  expect([sent.includes("deploy script"), sent.includes(key)]).toEqual([true, false]);
  expect((await recall("deploy script", 200)).text).toContain(key);
});

test("a turn that has vectors only for its passages, as the first release stored it, is still found", async () => {
  const store = await openSqliteStore({ path: ":memory:" });
  onTestFinished(() => store.close());
  const said = ["I'm allergic to peanuts. Is satay made with them?", "Thanks. From now on, keep your replies short."];
  await knowing(said, { path: undefined, store, embedder: false });
  for (const memory of (await store.unembedded(user, 1000)).memories) {
    const vectors = await embedChecked(model, passagesOf(memory), "document");
    await store.putVectors(user, model.id, [{ memory, vectors }]);
  }
  const { sentWith } = await knowing([], { path: undefined, store });
  expect(await sentWith("Suggest a snack")).toMatch(/peanuts.*replies short/s);
});
