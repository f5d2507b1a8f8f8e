// The methods of Memlab that export, import and reindex are built on.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { openPostgresStore } from "agent-memlab/postgres";
import { openSqliteStore } from "agent-memlab/store";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ann, chat, open } from "../../pipeline/test/chat/chat.ts";
import { newDatabase, postgresSetting } from "../../store/test/support/postgres.ts";
import { memlab, tempFolder } from "./memlab.ts";

const user = "ann";
const server = postgresSetting("MEMLAB_TEST_POSTGRES", "the move of facts to Postgres");

const CLAIMS = {
  "I live in Oslo.": { quote: "I live in Oslo", key: "home", text: "Lives in Oslo." },
  "I work at Calico.": { quote: "I work at Calico", key: "employer", text: "Works at Calico." },
  "I have diabetes.": { quote: "I have diabetes", key: "health:diabetes", text: "Has diabetes." },
};

async function extract(prompt) {
  const turns = prompt
    .split("Turns:\n")[1]
    .split("\n")
    .map((line) => JSON.parse(line));
  return JSON.stringify(turns.map(({ turn, said }) => ({ turn, ...CLAIMS[said] })));
}

const exported = (memory, filter?) => Readable.from(memory.export({ user, filter })).toArray();

function fileOf(lines) {
  const file = join(tempFolder(), "export.jsonl");
  writeFileSync(file, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  return file;
}

/** A chat that expires, of whose three facts one was corrected and one forgotten. */
async function learnt() {
  const opened = await open({ extract });
  const { memory, stored } = opened;
  await memory.record(chat(...Object.keys(CLAIMS).flatMap((said) => [said, "Noted."])), {
    ...ann,
    expiresAt: "2999-01-01",
  });
  expect(await memory.learn({ user })).toMatchObject({ added: 3 });
  const [, job, health] = (await stored()).filter(({ sources }) => sources);
  await memory.update(job.id, { text: "Works at Calico Systems." }, { user });
  await memory.forget({ user, ids: [health.id] });
  return opened;
}

describe("a move", () => {
  test.for(["SQLite", "Postgres"])("to %s keeps facts, expiry and what learn knows", async (kind, { skip }) => {
    skip(kind === "Postgres" && !server);
    const store = await (kind === "SQLite"
      ? openSqliteStore({ path: ":memory:" })
      : openPostgresStore({ url: await newDatabase(server) }));
    onTestFinished(() => store.close());
    const [from, to] = [await learnt(), await open({ path: undefined, store, extract })];
    const lines = await exported(from.memory);
    await to.memory.import(fileOf(lines), { user });

    expect(await to.stored()).toEqual(await from.stored());
    expect((await to.stored()).at(-1)).toMatchObject({
      corrected: true,
      expiresAt: "2999-01-01T00:00:00.000Z",
      sources: [{ quote: "I work at Calico" }],
    });
    expect(await exported(to.memory)).toEqual(lines);
    expect(await to.memory.learn({ user })).toMatchObject({ calls: 0 });
    await to.memory.add({ text: "I have diabetes.", speaker: "user", at: "2020-01-01" }, { user });
    expect(await to.memory.learn({ user })).toMatchObject({ added: 0, rejections: [{ reason: "withdrawn" }] });
  });

  test("of turns without their facts has those learnt again, but not one that was forgotten", async () => {
    const to = await open({ extract });
    await to.memory.import(fileOf(await exported((await learnt()).memory, { session: "s1" })), { user });
    expect(await to.memory.learn({ user })).toMatchObject({
      turns: 2,
      added: 1,
      rejections: [{ reason: "withdrawn" }],
    });
    expect((await to.texts()).slice(6)).toEqual(["Lives in Oslo."]);
  });

  test("of turns with their facts has nothing read again", async () => {
    const to = await open({ extract });
    await to.memory.import(fileOf(await exported((await learnt()).memory, { speaker: "user" })), { user });
    expect([(await to.texts()).length, (await to.memory.learn({ user })).calls]).toEqual([5, 0]);
  });
});

describe("export", () => {
  test("leaves out a fact whose source the filter leaves out", async () => {
    expect(await exported((await learnt()).memory, { key: "home" })).toEqual([]);
  });

  test("puts a fact after a source that was stored later than it", async () => {
    const { memory } = await open();
    const others = Array.from({ length: 1200 }, (_, n) => ({ text: `Note ${n}` }));
    await memory.add([{ id: "fact", text: "Likes tea." }, ...others, { id: "turn", text: "I like tea" }], { user });
    await memory.add({ id: "fact", text: "Likes tea.", sources: [{ id: "turn", quote: "like tea" }] }, { user });
    const lines = await exported(memory);
    expect(lines.slice(-2).map(({ id }) => id)).toEqual(["turn", "fact"]);
    expect((await (await open()).memory.import(fileOf(lines), { user })).users).toEqual([
      { user, added: 1202, replaced: 0, unchanged: 0 },
    ]);
  });

  test("spreads what learn knows over lines", async () => {
    const { memory } = await open({ extract: async () => "[]" });
    const replies = Array.from({ length: 10_001 }, (_, n) => ({ text: `${n}`, speaker: "assistant" }));
    await memory.add([...replies, { text: "Hello there", speaker: "user" }], { user });
    await memory.learn({ user });
    const sizes = (await exported(memory)).flatMap(({ memlabLedgers }) =>
      memlabLedgers ? memlabLedgers.flatMap((it) => it.learnt).length : [],
    );
    expect(sizes.reduce((sum, size) => sum + size)).toBe(10_002);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(10_000);
  });

  test("that is left half read does not hold up close, and then refuses to go on", async () => {
    const { memory } = await open();
    await memory.add(
      Array.from({ length: 600 }, (_, n) => ({ text: `Note ${n}` })),
      { user },
    );
    const lines = memory.export({ user });
    await lines.next();
    await memory.close();
    await expect(Readable.from(lines).toArray()).rejects.toMatchObject({ code: "STORE_CLOSED" });
  });
});

describe("import", () => {
  test("writes to no other user unless it is told to", async () => {
    const { memory } = await open();
    const users = async () => (await memory.stats()).users.map((it) => it.user);
    const several = fileOf([
      { text: "A", user: "bob" },
      { text: "B", user: "eve" },
    ]);
    await expect(memory.import(several, { user })).rejects.toMatchObject({ field: "options.keepUsers" });
    await memory.import(fileOf([{ text: "A", user: "bob" }]), { user });
    expect(await users()).toEqual(["ann"]);
    await memory.import([several], { user, keepUsers: "if-several" });
    expect(await users()).toEqual(["ann", "bob", "eve"]);
  });

  test("gives its report before the vectors, and can be stopped", async () => {
    const { memory, texts } = await open({ embedder: { id: "own", embed: async (texts) => texts.map(() => [1, 0]) } });
    const file = fileOf([{ text: "A" }]);
    await expect(memory.import(file, { user, signal: AbortSignal.abort() })).rejects.toThrow(/abort/);
    expect(await texts()).toEqual([]);
    const seen = vi.fn();
    const report = await memory.import(file, { user, onProgress: seen, onStored: seen });
    expect(seen.mock.calls).toEqual([[1, 1, "store"], [report], [0, 1, "embed"], [1, 1, "embed"]]);
  });

  test("on the command line says how many facts lacked a source", async () => {
    const file = fileOf((await exported((await learnt()).memory)).slice(1));
    expect(await memlab(["import", file, "--db", ":memory:", "--keyword-only"])).toMatchObject({
      stdout: expect.stringContaining("6 added, 0 replaced, 0 unchanged, 1 left out for want of a source"),
      stderr: expect.stringContaining('warning: Left out 1 of the facts of "default"'),
    });
  });
});
