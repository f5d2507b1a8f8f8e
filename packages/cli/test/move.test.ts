import { join } from "node:path";
import { openMemory } from "agent-memlab";
import { expect, onTestFinished, test } from "vitest";
import { ann, chat } from "../../pipeline/test/chat/chat.ts";
import { memlab, tempFolder } from "./memlab.ts";

const history = chat("A", "a", "secret", "b", "C", "c");

/** Records the history, forgets some of it, and moves the user through a pipe. */
async function moved(forgotten, { flags = [], edit = (lines) => lines } = {}) {
  const cwd = tempFolder();
  const [from, to] = await Promise.all(
    ["from.db", "to.db"].map((name) => openMemory({ path: join(cwd, name), embedder: false })),
  );
  onTestFinished(() => Promise.all([from.close(), to.close()]));
  await from.record(history, ann);
  await from.record(chat("elsewhere"), { ...ann, session: "s2" });
  await from.forget({ user: "ann", ...forgotten((await from.list({ user: "ann" })).memories) });

  const { stdout } = await memlab(["export", "--db", "from.db", "--user", "ann", ...flags], { cwd });
  const input = edit(stdout);
  const result = await memlab(["import", "-", "--db", "to.db", "--user", "ann", "--keyword-only"], { cwd, input });
  expect(result.status).toBe(0);
  const list = async (memory) => (await memory.list({ user: "ann" })).memories;
  return { to, stdout, before: await list(from), stored: () => list(to) };
}

const theSecret = (memories) => ({ ids: [memories[2].id] });

test("a move changes nothing, and a forgotten turn stays forgotten", async () => {
  const { to, stdout, before, stored } = await moved(theSecret);
  expect(stdout).not.toContain("secret");
  expect(await to.record([...history.slice(2), ...chat("D", "d")], ann)).toEqual({ added: 2, removed: 0 });
  expect((await stored()).slice(0, -2)).toEqual(before);
  expect(await to.record([...history, ...chat("D", "again")], ann)).toEqual({ added: 1, removed: 1 });
});

test("a user who has forgotten everything can be moved too", async () => {
  const { to, stored } = await moved(() => ({ all: true }));
  await to.record([...history, ...chat("D")], ann);
  expect((await stored()).map(({ text }) => text)).toEqual(["D"]);
});

test("an export of one session carries no other's ledger", async () => {
  const { to } = await moved(theSecret, { flags: ["--session", "s1"] });
  expect(await to.record(history, ann)).toEqual({ added: 0, removed: 0 });
  expect(await to.record(chat("elsewhere"), { ...ann, session: "s2" })).toEqual({ added: 1, removed: 0 });
});

test("turns that a cut-off file lacks are recorded again, and one forgotten since is not", async () => {
  const edit = (lines) => lines.split("\n").slice(0, 3).join("\n");
  const { to, stored } = await moved(() => ({ session: "s2" }), { edit });
  await to.forget({ user: "ann", ...theSecret(await stored()) });
  await to.record(history, ann);
  expect((await stored()).map(({ text }) => text)).toEqual(["A", "a", "b", "C", "c"]);
});
