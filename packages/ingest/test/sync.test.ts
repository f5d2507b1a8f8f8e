import { cpSync, linkSync, renameSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { exportLedgers, importLedgers } from "@agent-memlab/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { folderOf, person } from "./folders.ts";
import { jsonLines } from "./harness.ts";

/** A file that has only just been written gets no stamp. */
const settle = () => setTimeout(40);

async function synced(files: Record<string, string>) {
  const [me, vault] = [await person(), folderOf(files)];
  await settle();
  await me.sync(vault.path);
  return [me, vault] as const;
}

test("an edited note replaces its old text, a deleted note goes, and the rest is not read", async () => {
  const [me, vault] = await synced({
    "Car.md": "Red\n\nDiesel",
    "Boat.md": "Leaks",
    "Bike.md": "Blue",
    "Van.md": "Old",
  });
  const diesel = (await me.all()).find(({ text }) => text.includes("Diesel"));
  vault.edit({ "Car.md": "Green\n\nDiesel", "Boat.md": null, "Van.md": "", "Sled.md": "New" });
  const { users, unchangedFiles } = await me.sync(vault.path);
  expect(await me.texts()).toEqual(["Bike: Blue", "Car: Diesel", "Car: Green", "Sled: New"]);
  expect(await me.all()).toContainEqual(diesel);
  expect([users, unchangedFiles]).toEqual([
    [{ user: "me", added: 2, replaced: 0, removed: 3, unchanged: 2, kept: 0 }],
    1,
  ]);
});

test("an edit that keeps the size and the time of the file is seen", async () => {
  const [me, vault] = await synced({ "Car.md": "Red" });
  const { atime, mtime } = statSync(vault.file("Car.md"));
  vault.edit({ "Car.md": "Tan" });
  utimesSync(vault.file("Car.md"), atime, mtime);
  await settle();
  await me.sync(vault.path);
  expect(await me.texts()).toEqual(["Car: Tan"]);
});

const LINES = ["oak", "elm", "ash", "fir", "yew"];
const NOTES = ["Park", "Wood", "Hill/Wood"];
const stepOf = fc.record({
  act: fc.constantFrom("write", "write", "delete", "forget", "correct"),
  note: fc.constantFrom(...NOTES),
  lines: fc.shuffledSubarray(LINES, { minLength: 1 }),
  heading: fc.constantFrom("", "# North\n", "# South\n"),
  properties: fc.constantFrom("", "---\nmodified: 1\n---\n", "---\nmodified: 2\n---\n"),
});

test("invariant: a sync leaves the files' text, but for what the person corrected or forgot", () =>
  fc.assert(
    fc.asyncProperty(fc.array(stepOf, { minLength: 4, maxLength: 14 }), async (steps) => {
      const [me, vault] = [await person(), folderOf({ "empty.md": "" })];
      const [written, changed] = [new Map<string, string[]>(), new Map<string, string[]>()];
      for (const { act, note, lines, heading, properties } of steps) {
        // Each note has words of its own, and one that all of them have.
        const own = lines.map((line) => (line === "oak" ? line : `${line}-${NOTES.indexOf(note)}`));
        const memory = (await me.all()).find(({ session, text }) => session === note && text.endsWith(`: ${own[0]}`));
        if (act === "write") {
          vault.edit({ [`${note}.md`]: properties + heading + own.join("\n\n") });
          written.set(note, own);
        } else if (act === "delete" && written.delete(note)) vault.edit({ [`${note}.md`]: null });
        else if (memory && act !== "delete") {
          if (act === "forget") await me.store.forget("me", { ids: [memory.id] });
          else await me.store.write("me", { put: [{ ...memory, text: `not ${own[0]}` }] });
          changed.set(`${note} ${own[0]}`, act === "forget" ? [] : [`${note} not ${own[0]}`]);
        }
        await me.sync(vault.path);

        const inFiles = [...written].flatMap(([name, words]) => words.map((word) => `${name} ${word}`));
        const expected = [...inFiles.filter((line) => !changed.has(line)), ...[...changed.values()].flat()];
        const stored = (await me.all()).map(({ session, text }) => `${session} ${text.split(": ").at(-1)}`);
        expect(stored.sort()).toEqual(expected.sort());
      }
    }),
    { seed: 16, numRuns: 60 },
  ));

test.each([
  ["renamed", (vault) => renameSync(vault.file("Kim.md"), vault.file("Kim Lee.md")), "Kim Lee: Has a cat"],
  [
    "written anew elsewhere",
    (vault) => vault.edit({ "Kim.md": null, "Old/Kim.md": "Has a cat\n\nIs ill" }),
    "Old > Kim: Has a cat",
  ],
])("a note that is %s takes the person's changes with it", async (_, move, left) => {
  const [me, vault] = await synced({ "Kim.md": "Is ill\n\nHas a cat", "Jo.md": "" });
  await me.forget("Is ill");
  move(vault);
  await me.sync(vault.path);
  expect(await me.texts()).toEqual([left]);
});

test("a folder that was moved goes on from where it was", async () => {
  const [me, vault] = await synced({ "Kim.md": "Is ill\n\nHas a cat", "Jo.md": "Sings" });
  await me.forget("Is ill");
  const elsewhere = folderOf({});
  renameSync(vault.path, elsewhere.file("vault"));
  elsewhere.edit({ "vault/Jo.md": null, "vault/Kim.md": null });
  elsewhere.edit({ "vault/Kim.md": "Is ill\n\nHas a dog" });
  await me.sync(elsewhere.file("vault"));
  expect(await me.texts()).toEqual(["Kim: Has a dog"]);
});

test("the person's changes follow notes that swap their names, or leave and come back under another", async () => {
  const [me, vault] = await synced({ "Kim.md": "Is ill\n\nHas a cat\n\nTall", "Jo.md": "Sings\n\nTall" });
  const move = (from: string, to: string) => renameSync(vault.file(from), vault.file(to));
  await me.forget("Is ill");
  move("Kim.md", ".away");
  move("Jo.md", "Kim.md");
  move(".away", "Jo.md");
  await me.sync(vault.path);
  expect(await me.texts()).toEqual(["Jo: Has a cat", "Jo: Tall", "Kim: Sings", "Kim: Tall"]);
  move("Jo.md", ".away");
  await me.sync(vault.path);
  move(".away", "Lee.md");
  await me.sync(vault.path);
  expect(await me.texts()).toEqual(["Kim: Sings", "Kim: Tall", "Lee: Has a cat", "Lee: Tall"]);
});

test.each([symlinkSync, linkSync])("a link to another source's note is no move of it", async (link) => {
  const [me, vault] = await synced({ "Kim.md": "Has a cat" });
  const other = folderOf({ "Jo.md": "" });
  link(vault.file("Kim.md"), other.file("Link.md"));
  await me.sync(other.path);
  other.edit({ "Link.md": null });
  await me.sync(other.path);
  expect(await me.texts()).toEqual(["Kim: Has a cat"]);
});

test("a backup in the folder is not synced, and a transcript in it hides no notes", async () => {
  const [me, vault] = await synced({ "People/Kim.md": "Has a cat", "memory/Jo.md": "Sings" });
  await me.store.write("me", { put: [{ id: "own", text: "Mine" }] });
  vault.edit({ "backup.jsonl": jsonLines(await me.all()), "0f0f0f0f-0000-4000-8000-000000000000.jsonl": "" });
  expect((await me.sync(vault.path)).warnings).toEqual([expect.stringMatching(/backup.jsonl: This is an export/)]);
  vault.edit({ "backup.jsonl": null });
  await me.sync(vault.path);
  expect(await me.all()).toHaveLength(3);
});

test("of two files with one id the later wins, until it is deleted", async () => {
  const [me, vault] = await synced({ "a.csv": "id,text\np1,One", "b.csv": "id,text\np1,Two" });
  await me.sync(vault.path);
  expect(await me.texts()).toEqual(["Two"]);
  vault.edit({ "b.csv": null });
  await me.sync(vault.path);
  expect(await me.texts()).toEqual(["One"]);
});

test("a change of session stands, and a correction that is also made in the note is not doubled", async () => {
  const [me, vault] = await synced({ "Kim.md": "Has a cat\n\nIs 30" });
  await me.change("cat", { session: "pets" });
  await me.change("30", { text: "Kim: Is 31" });
  vault.edit({ "Kim.md": "---\nmodified: 2\n---\nHas a cat\n\nIs 31" });
  await me.sync(vault.path);
  expect(await me.all()).toMatchObject([{ session: "pets" }, { text: "Kim: Is 31" }]);
});

test("a pin goes over to the note's new version, and does not keep its old text", async () => {
  const [me, vault] = await synced({ "Kim.md": "Has a cat\n\nIs ill" });
  await me.change("Kim", { pinned: true });
  vault.edit({ "Kim.md": "# Pets\nHas a cat" });
  await me.sync(vault.path);
  expect(await me.all()).toMatchObject([{ text: "Kim > Pets: Has a cat", pinned: true }]);
});

test("it touches nothing that was added, or that another folder gave", async () => {
  const [me, first] = await synced({ "Jobs.md": "Mow", "Same.md": "Twin", "Stay.md": "" });
  const second = folderOf({ "Jobs.md": "Paint" });
  cpSync(first.file("Same.md"), second.file("Same.md"));
  await me.sync(second.path);
  await me.store.write("me", { put: [{ id: "own", text: "Mine", session: "Jobs" }] });

  first.edit({ "Jobs.md": null, "Same.md": null });
  expect((await me.sync(first.path)).warnings).toEqual([expect.stringMatching(/Kept 1 .* another file/)]);
  expect(await me.texts()).toEqual(["Jobs: Paint", "Mine", "Same: Twin"]);
  second.edit({ "Same.md": null });
  await me.sync(second.path);
  expect(await me.texts()).not.toContain("Same: Twin");
});

test("a folder that is empty or missing, a file that is unreadable, and a blank export erase nothing", async () => {
  const [me, vault] = await synced({ "in/Car.md": "Red", "in/rows.csv": "text\nOne" });
  vault.edit({ "in/Car.md": Buffer.from([0x41, 0xe9, 0x41]), "in/rows.csv": 'text\n"One' });
  expect((await me.sync(vault.path)).warnings).toHaveLength(2);
  vault.edit({ "in/rows.csv": "" });
  await me.sync(vault.file("in/rows.csv"));
  vault.edit({ in: null, "cat.png": "x" });
  await expect(me.sync(vault.path)).rejects.toThrow(/has no notes.* Nothing was changed/);
  await expect(me.sync(vault.file("in"))).rejects.toThrow(/no such file/);
  expect(await me.texts()).toEqual(["One", "in > Car: Red"]);
});

test("notes behind a link that leads nowhere do not count as deleted, and others still do", async () => {
  const [me, vault] = await synced({ "Drive/Car.md": "Red", "Bike.md": "Blue", "Van.md": "" });
  vault.edit({ Drive: null, "Bike.md": null });
  symlinkSync(vault.file("unplugged"), vault.file("Drive"));
  expect((await me.sync(vault.path)).warnings).toEqual([expect.stringMatching(/Drive: .* passed over/)]);
  expect(await me.texts()).toEqual(["Drive > Car: Red"]);
});

test("a sync knows what a plain import stored, and a plain import brings back what was forgotten", async () => {
  const [me, vault] = [await person(), folderOf({ "Car.md": "Red\n\nDented" })];
  await me.import(vault.file("Car.md"));
  await me.forget("Dented");
  vault.edit({ "Car.md": "Green\n\nDented" });
  await me.sync(vault.path);
  expect(await me.texts()).toEqual(["Car: Green"]);

  vault.edit({ "Car.md": "Blue\n\nDented" });
  await settle();
  await me.import(vault.path);
  expect(await me.texts()).toEqual(["Car: Blue", "Car: Dented", "Car: Green"]);
  await me.sync(vault.path);
  expect(await me.texts()).toEqual(["Car: Blue", "Car: Dented"]);
});

test("rows with ids of their own are synced, and the ledger holds none of their words", async () => {
  const [me, vault] = await synced({ "t.csv": "id,text\nasthma,One\nbunion,Two\ncolic,Three\ngout,Four" });
  await me.forget("Two");
  await me.change("Three", { text: "Mine" });
  vault.edit({ "t.csv": "id,text\nasthma,Uno\nbunion,Dos\ncolic,Tres" });
  expect((await me.sync(vault.path)).users).toMatchObject([{ replaced: 1, removed: 1, kept: 2 }]);
  expect(await me.texts()).toEqual(["Mine", "Uno"]);
  expect(JSON.stringify(await me.store.ledgers("me"))).not.toMatch(/asthma|bunion|Uno|t\.csv|memlab-ingest/);
});

test("a later export under another name does not bring back what was forgotten", async () => {
  const [me, downloads] = [
    await person(),
    folderOf({ "may.csv": "text\nOne\nTwo", "june.csv": "text\nOne\nTwo\nThree" }),
  ];
  await me.import(downloads.file("may.csv"));
  await me.forget("Two");
  await me.sync(downloads.file("june.csv"));
  expect(await me.texts()).toEqual(["One", "Three"]);
});

test("a sync writes to one user", async () => {
  const [me, vault] = [await person(), folderOf({ "team.csv": "user id,text\nann,One\nbo,Two", "Car.md": "Red" })];
  await expect(me.sync(vault.file("team.csv"), { keepUsers: "if-several" })).rejects.toThrow(/a sync is for one user/);
  const { users, warnings } = await me.sync(vault.path, { keepUsers: "always" });
  expect([users.map(({ user }) => user), warnings]).toEqual([
    ["me"],
    [expect.stringMatching(/team\.csv.* passed over/)],
  ]);
});

test("a dry run lists what the sync then does, and changes nothing", async () => {
  const [me, vault] = await synced({ "Car.md": "Red", "Boat.md": "Leaks", "t.csv": "id,text\np1,One" });
  vault.edit({ "Car.md": "Green", "Boat.md": null, "t.csv": "id,text\np1,Uno" });
  const state = async () => [await me.all(), await me.store.ledgers("me")];
  const before = await state();
  const { changes, ...report } = await me.sync(vault.path, { dryRun: true });
  expect(await state()).toEqual(before);
  expect(changes.map(({ change, text }) => `${change} ${text}`).sort()).toEqual([
    "add Car: Green",
    "remove Boat: Leaks",
    "remove Car: Red",
    "replace Uno",
  ]);
  expect(await me.sync(vault.path)).toEqual(report);
});

test("an export carries what a sync knows, and nothing of a plain import", async () => {
  const [me, vault] = [await person(), folderOf({ "Car.md": "Red\n\nDented" })];
  await settle();
  await me.import(vault.path);
  expect(await exportLedgers(me.store, "me")).toEqual([]);
  await me.sync(vault.path);
  await me.forget("Dented");

  const moved = await person();
  await moved.store.write("me", { put: await me.all() });
  await importLedgers(moved.store, "me", await exportLedgers(me.store, "me"));
  vault.edit({ "Car.md": "Green\n\nDented" });
  await moved.sync(vault.path);
  expect(await moved.texts()).toEqual(["Car: Green"]);
});

test("a sync that is stopped, or that races another, ends as one that ran alone", async () => {
  const notes = (colour: string) => Object.fromEntries([...Array(12).keys()].map((n) => [`Car ${n}.md`, colour]));
  const [me, vault] = await synced(notes("Red"));
  vault.edit(notes("Green"));
  const stop = new AbortController();
  const onProgress = (done: number) => done === 5 && stop.abort();
  await expect(me.sync(vault.path, { signal: stop.signal, onProgress })).rejects.toThrow(/aborted/);
  vault.edit(notes("Blue"));
  await Promise.all([me.sync(vault.path), me.sync(vault.path), me.import(vault.path)]);
  await me.sync(vault.path);
  expect((await me.texts()).map((text) => text.split(": ")[1])).toEqual(Array(12).fill("Blue"));
});
