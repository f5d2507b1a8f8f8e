import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { folderOf, person } from "./folders.ts";
import { imported } from "./harness.ts";

async function textsOf(files: Record<string, string | Uint8Array>) {
  const me = await person();
  await me.import(folderOf(files).path);
  return me.texts();
}

test.each([
  ["Noor Haddad.md", "Hates olives", "Noor Haddad: Hates olives"],
  ["noor-haddad.md", "# Noor Haddad\nHates olives", "Noor Haddad: Hates olives"],
  ["Rene\u0301e.txt", "Hates olives", "Renée: Hates olives"],
  ["王.md", "不吃橄榄", "王: 不吃橄榄"],
  [`Noor ${"3f".repeat(16)}.md`, "Hates olives", "Noor: Hates olives"],
  ["Old/Friends/Noor.md", "## Food\nHates olives", "Friends > Noor > Food: Hates olives"],
  ["Noor/Noor.md", "Hates olives", "Noor: Hates olives"],
  ["Noor/README.md", "Hates olives", "Noor: Hates olives"],
  ["Untitled 2.md", "Hates olives", "Hates olives"],
  ["202601051200.md", "---\ntitle: Noor\n---\nHates olives", "Noor: Hates olives"],
])("%s is stored under its title", async (name, content, text) => {
  expect(await textsOf({ [name]: content })).toEqual([text]);
});

test("aliases, tags and properties are in the text, and an editor's own fields are not", async () => {
  const properties = `aliases: [Nunu]\ntags: [work, "#lunch"]\ntitle: Head chef\nboss: "[[Staff/Ari]]"\nkids: [Mo, Lea]\nphone:\nmodified: today`;
  expect(await textsOf({ "Noor.md": `---\n${properties}\n---\nAsk about pay\n\nDrinks tea` })).toEqual([
    "Noor (Nunu): Ask about pay #work #lunch",
    "Noor (Nunu): Drinks tea",
    "Noor (Nunu): boss: Ari",
    "Noor (Nunu): kids: Mo, Lea",
    "Noor (Nunu): title: Head chef",
  ]);
});

test.each([
  ["Tea %%or not%% at four", ["Tea at four"]],
  ["Tea %% from\n\n# Hidden\n- here\n\nto here %% cake\n\nJam", ["Jam", "Tea", "cake"]],
  ["Tea <!-- x -->\n\n<!--\nold\n\nolder\n-->", ["Tea"]],
  ["100%% sure\n\nStill here", ["100%% sure", "Still here"]],
  ["Use `%%` and `%%` or `[[x]]`", ["Use `%%` and `%%` or `[[x]]`"]],
  ['```c\nprintf("%% %%")\n```', ['```c\nprintf("%% %%")\n```']],
  ["![[scan.pdf]]\n\nSee ![[a.png|300]] ![the gate](b.png)", ["See the gate"]],
  ["```dataview\nLIST\n```\n\n~~~dataviewjs\ndv.list()\n~~~\n\n```tasks\nnot done\n```\nTea", ["Tea"]],
  ["Ask [[Staff/Ari|him]], [[Ari#Hours]] or [[Lea]] ^a1b2c3", ["Ask him, Ari > Hours or Lea"]],
  ["# {{title}}\n<% tp.file.cursor() %>\n\nHello {{name}}", ["Hello {{name}}"]],
])("%j reads as it is shown", async (content, texts) => {
  expect(await textsOf({ "notes.md": content })).toEqual(texts);
});

test.each(['"{{date}}"', "{{date:YYYY-MM-DD}}", "<% tp.date.now() %>", "soon"])(
  "a date of %s is a warning, and the note is kept",
  async (date) => {
    const { texts, warnings } = await imported({ "notes.md": `---\ndate: ${date}\n---\nTea` });
    expect(texts).toEqual(["Tea"]);
    expect(warnings).toEqual([expect.stringMatching(/notes\.md: date is .* stored without it/)]);
  },
);

test("a vault saved on Windows gives what a clean one does", async () => {
  const note = "---\nborn: 1990\n---\n# Café\n- Opens at 8 %%?%%\n- Shut on Sunday\n";
  const windows = `\ufeff${note.replaceAll("\n", "\r\n")}`;
  const clean = await textsOf({ "Town/Café.md": note });
  expect(clean).toHaveLength(3);
  expect(await textsOf({ "Town/Café.MD": windows, "Town/~$Café.md": "lock", "Thumbs.db": "\0" })).toEqual(clean);
  expect(await textsOf({ "Town/Café.md": Buffer.from(windows, "utf16le") })).toEqual(clean);
});

test("an odd file is a warning, and hidden folders and a link back up are passed by", async () => {
  const [me, vault] = [
    await person(),
    folderOf({ "Tea.md": "Green", "a.json": "{", "b.md": Buffer.from([0x41, 0xe9, 0x41]) }),
  ];
  vault.edit({ ".trash/Old.md": "Gone", ".obsidian/app.json": "{}", "cat.png": "x" });
  symlinkSync(vault.path, vault.file("loop"));
  const { warnings, folders, withNothing } = await me.import(vault.path);
  expect(await me.texts()).toEqual(["Tea: Green"]);
  expect(warnings).toEqual([
    expect.stringMatching(/a\.json.* passed over/),
    expect.stringMatching(/b\.md: It is not UTF-8/),
  ]);
  expect([folders, withNothing]).toEqual([[{ folder: vault.path, files: 3, unread: 2, others: 1 }], undefined]);
});

const TWINS = { "Bakery/index.md": "Shut on Sunday\n\nSells rye", "Library/index.md": "Shut on Sunday\n\nLends maps" };

test.each([
  ["in a folder", (folder) => [[folder.path]]],
  ["named together", (folder) => [Object.keys(TWINS).map(folder.file)]],
  ["named one by one", (folder) => Object.keys(TWINS).map((name) => [folder.file(name)])],
])("two notes of one name, %s, are two sessions and keep a line that they share", async (_, importsOf) => {
  const [me, folder] = [await person(), folderOf(TWINS)];
  for (const paths of [...importsOf(folder), ...importsOf(folder).reverse()]) await me.import(paths);
  expect(await me.all()).toHaveLength(4);
  await me.store.forget("me", { sessions: ["Library/index"] });
  expect(await me.texts()).toEqual(["Bakery: Sells rye", "Bakery: Shut on Sunday"]);
});

test("a copy of a note in another folder is the same note", async () => {
  const me = await person();
  await me.import(folderOf({ "Pets.md": "Rex\n\nTib" }).file("Pets.md"));
  await me.import(folderOf({ "Pets.md": "Rex\n\nTib\n\nPip" }).file("Pets.md"));
  expect((await me.all()).map(({ session }) => session)).toEqual(["Pets", "Pets", "Pets"]);
});
