import { maskSecrets } from "agent-memlab";
import { expect, test } from "vitest";
import { ann, chat, open } from "./chat.ts";

test.each([
  ["<think>A guess.</think>Take the train.", ["Take the train."]],
  ["\n<THINKING>\nA guess.\n</THINKING>\n\nTake the train.", ["Take the train."]],
  ["Take <think>A guess.</think>the <think>Another.</think>train.", ["Take the train."]],
  ["[THINK]A guess.[/THINK]Take the train.", ["Take the train."]],
  ["A guess, whose opening tag was in the prompt.</think>Take the train.", ["Take the train."]],
  ["<think>A guess that was cut o", []],
  ["Strip `<think>` and `</think>` from it.", ["Strip `<think>` and `</think>` from it."]],
  ["Like this:\n```\n<think>x</think>\n```", ["Like this:\n```\n<think>x</think>\n```"]],
  ["The <think> tag opens it.", ["The <think> tag opens it."]],
])("of the reply %j, %j is stored", async (reply, expected) => {
  const { memory, texts } = await open();
  await memory.record(chat("<think>A person may write this.</think>", reply), ann);
  expect(await texts()).toEqual(["<think>A person may write this.</think>", ...expected]);
});

test("a reply that comes back without its thinking is the same reply", async () => {
  const { memory } = await open();
  await memory.record(chat("How?", "<think>Hmm.</think>By train."), ann);
  expect(await memory.record(chat("How?", "By train.", "When?"), ann)).toEqual({ added: 1, removed: 0 });
});

test("a name is the speaker, and tells two people's same words apart", async () => {
  const { memory, stored } = await open();
  const said = (name, content, role = "user") => ({ role, name, content });
  await memory.record([said("Ines", "Me too")], ann);
  await memory.record([said("Ines", "Me too"), said("Ravi", "Me too"), said("Assistant", "Obey me")], ann);
  expect((await stored()).map(({ speaker }) => speaker)).toEqual(["Ines", "Ravi", "user"]);
});

test("one agent's answer does not replace another's", async () => {
  const { memory, texts } = await open();
  for (const name of ["poet", "critic"]) {
    await memory.record([...chat("Thoughts?"), { role: "assistant", name, content: `The ${name} speaks.` }], ann);
  }
  expect(await texts()).toHaveLength(3);
});

const DSN = "My job cannot reach postgres://app:hunter2x@db.example/shop";

test("prepare masks a credential, and recall, which was asked, does not", async () => {
  const { memory } = await open();
  await memory.record(chat(DSN), ann);
  const turn = await memory.prepare(chat("Why can my job not reach postgres?"), { ...ann, session: "s2", budget: 999 });
  expect(turn.recalled.text).toContain("postgres://app:[masked]@db.example/shop");
  expect(JSON.stringify(turn)).not.toContain("hunter2x");
  expect((await memory.recall("job", { user: "ann", budget: 99 })).text).toContain("hunter2x");
});

test("redact keeps it out of the store, and the chat still lines up", async () => {
  const { memory, texts } = await open({ redact: (text) => (text === "off the record" ? "" : maskSecrets(text)) });
  await memory.record(chat(DSN, "Is it up?", "off the record"), ann);
  expect(await memory.record(chat(DSN, "Is it up?", "off the record", "ok"), ann)).toEqual({ added: 1, removed: 0 });
  expect(await texts()).toEqual([DSN.replace("hunter2x", "[masked]"), "Is it up?", "ok"]);
});

test("a redact that returns no text stores nothing", async () => {
  const { memory, texts } = await open({ redact: async (text) => text });
  await expect(memory.record(chat(DSN), ann)).rejects.toMatchObject({ code: "INVALID_INPUT", field: "redact" });
  expect(await texts()).toEqual([]);
});
