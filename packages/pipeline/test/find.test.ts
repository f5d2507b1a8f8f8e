import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { range, tempPath } from "../../store/test/support/helpers.ts";
import { ann, chat, open } from "./chat/chat.ts";
import { learning, onBothStores, user } from "./facts/person.ts";
import { idleChats, model } from "./person/person.ts";

const ILLNESS = [
  "I was diagnosed with narcolepsy last week.",
  "That is a lot to take in. Has a specialist talked you through it?",
  "Is it curable?",
  "No, but modafinil helps most people stay awake.",
];
const OTHERS = ["Anyway, how do I descale a kettle?", "Boil some vinegar in it, and rinse."];

async function told(options) {
  const opened = await learning(options);
  const { memory } = opened;
  await memory.add(idleChats, { user });
  await memory.record(chat(...ILLNESS, ...OTHERS), { ...ann, session: "clinic", at: "2024-12-01" });
  await opened.tell(ILLNESS[0], "I live in Oslo.", "My knee is sore after running.");
  await memory.add(
    [
      { text: "Diagnosis pending", key: "health", at: "2024-01-01" },
      { text: "Is narcoleptic", key: "health" },
    ],
    { user },
  );
  await memory.add({ text: ILLNESS[0] }, { user: "bob" });
  await opened.learn();
  return {
    ...opened,
    find: async (subject, more) => (await memory.find(subject, { user, ...more })).map(({ text }) => text),
  };
}

onBothStores("find", (newStore) =>
  describe.each([
    ["by keyword", false],
    ["with the model", model],
  ])("%s", (_, embedder) => {
    test("a subject comes with its copies, replies, follow-ups, facts and old values, and no more", async () => {
      const { find } = await told({ store: await newStore(), embedder });
      const all = [
        ...ILLNESS,
        ILLNESS[0],
        "Noted.",
        "Diagnosis pending",
        "Is narcoleptic",
        "Was diagnosed with narcolepsy.",
      ];
      for (const subject of ["my diagnosis", "everything I told you about my diagnosis"])
        expect(await find(subject)).toEqual(all);
      expect(await find("narcolepsy")).toEqual(
        expect.arrayContaining(all.filter((text) => text !== "Diagnosis pending")),
      );
      expect(await find("narcolepsy", { filter: { session: "clinic" } })).toEqual(ILLNESS);
      for (const subject of ["my divorce", "my trip to Peru", "my knee surgery", "my salary", "that"])
        expect(await find(subject)).toEqual([]);
    });
  }),
);

test("a fact's key finds it, and the turn that it came from", async () => {
  const { tell, learn, memory } = await learning();
  await tell("I work at Acme.", "I started at Globex.", "I live in Oslo.");
  await learn();
  const found = (await memory.find("my employer", { user })).filter(({ speaker }) => speaker === "user");
  expect(found.map(({ text }) => text)).toEqual([
    "I work at Acme.",
    "I started at Globex.",
    "Works at Acme.",
    "Works at Globex.",
  ]);
});

test("there is no limit to how many are found", async () => {
  const { memory } = await open();
  await memory.add(
    range(4500).map((n) => ({ text: n % 2 ? `Lupus flare ${n}` : `Bus ${n}` })),
    { user },
  );
  expect(await memory.find("lupus", { user })).toHaveLength(2250);
});

test("after a subject is forgotten, neither its turns nor its facts are in the bytes of the file", async () => {
  const path = tempPath();
  const { memory, learn, texts } = await told({ path, embedder: model });
  await memory.forget({ user: "bob", all: true });
  const traces = () => {
    const bytes = readdirSync(dirname(path))
      .map((name) => readFileSync(join(dirname(path), name), "latin1"))
      .join();
    return ["narcolep", "diagnos", "modafinil", "curabl", "specialist", "Oslo"].filter((word) =>
      new RegExp(word, "i").test(bytes),
    );
  };
  expect(traces()).toHaveLength(6);

  await memory.forget({ user, ids: (await memory.find("my diagnosis", { user })).map(({ id }) => id) });
  expect(traces()).toEqual(["Oslo"]);
  await memory.record(chat(...ILLNESS, ...OTHERS, "Thanks."), { ...ann, session: "clinic" });
  await learn();
  expect(traces()).toEqual(["Oslo"]);
  expect(await texts()).toEqual(expect.arrayContaining(OTHERS));
});

test.each(["", "  ", "x".repeat(513), undefined])("subject %# is refused", async (subject) => {
  await expect((await open()).memory.find(subject, { user })).rejects.toMatchObject({ field: "subject" });
});
