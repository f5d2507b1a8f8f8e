import { expect, test } from "vitest";
import { imported, refusal } from "./harness.ts";

const MARKDOWN = `---
date: 2024-01-05
tags: [friends]
---
# Priya

She works at Calico Systems, a long way from her home, and so she takes the
Tuesday train.
She has a dog.

## Food
- No peanuts
- Likes:
  - dal

## Ask about the wedding

## 25 March 2024
| Pet | Age |
|---|---|
| Rex | 4 |

\`\`\`sh
# not a heading

feed rex
\`\`\`
`;

test("Markdown becomes one memory a note, each under its headings and its date", async () => {
  const { memories } = await imported({ "people.md": MARKDOWN });
  expect(memories.map(({ at, text }) => [at?.slice(0, 10), text])).toEqual([
    [
      "2024-01-05",
      "people > Priya: She works at Calico Systems, a long way from her home, and so she takes the Tuesday train. #friends",
    ],
    ["2024-01-05", "people > Priya: She has a dog."],
    ["2024-01-05", "people > Priya > Food: No peanuts"],
    ["2024-01-05", "people > Priya > Food: Likes:\n- dal"],
    ["2024-01-05", "people > Priya > Ask about the wedding"],
    ["2024-03-25", "people > Priya: Pet: Rex; Age: 4"],
    ["2024-03-25", "people > Priya: ```sh\n# not a heading\n\nfeed rex\n```"],
  ]);
  expect(memories[0]).toMatchObject({ session: "people", metadata: { tags: ["friends"] } });
  expect((await imported({ "people.MD": MARKDOWN.replaceAll("\n", " \r\n") })).memories).toEqual(memories);
});

const LONG = "Priya has worked at Calico Systems as a senior data engineer since March";

test.each([
  ["Buy milk\nCall Ann\nYes\nYes", ["Buy milk", "Call Ann", "Yes", "Yes"]],
  ["buy milk\ncall ann", ["buy milk", "call ann"]],
  ["One thought\nthat runs on.\n\n    An indented one.", ["One thought that runs on.", "An indented one."]],
  [`${LONG}\nTom has a cat\niPhone is cracked`, [LONG, "Tom has a cat", "iPhone is cracked"]],
  [`${LONG}\nand likes it`, [`${LONG} and likes it`]],
  ["Priya:\n- No nuts\n- Has a cat\n\nLater\n- Milk", ["Priya: No nuts", "Priya: Has a cat", "Later", "Milk"]],
  ["Priya:\n- Tea\nTom:\n- Cello\nShopping\n- Milk", ["Priya: Tea", "Tom: Cello", "Shopping", "Milk"]],
  ["- One item\nthat runs on", ["One item\nthat runs on"]],
  ["Tom:\n• Cello\n\nAsk about:", ["Tom: Cello", "Ask about:"]],
  ["• Milk\n• Eggs", ["Milk", "Eggs"]],
  ["[2024-03-05] Met Ann", ["[2024-03-05] Met Ann"]],
  ["[ ] Pay rent", ["[ ] Pay rent"]],
  ["[[Ann]] likes tea", ["[[Ann]] likes tea"]],
  ["{{name}} is a template", ["{{name}} is a template"]],
  ["Notes\n\nNote, this matters\nWell, it does", ["Notes", "Note, this matters", "Well, it does"]],
  ["---\nJust a line.\n\n---\n\nAnd another.", ["Just a line.", "And another."]],
  ["## 1.2.10\nFixed the gate", ["1.2.10: Fixed the gate"]],
])("%j is read as notes", async (content, texts) => {
  expect((await imported({ "a.txt": content })).texts).toEqual(texts);
});

test("a line that is only a date dates the lines below it", async () => {
  const { memories } = await imported({ "diary.txt": "02/03/2024\nrained all day\n\n25/03/2024\n\nSun at last" });
  expect(memories).toMatchObject([
    { text: "rained all day", at: "2024-03-02T00:00:00.000Z" },
    { text: "Sun at last", at: "2024-03-25T00:00:00.000Z" },
  ]);
  expect(await refusal({ "diary.md": "---\na: 1\n---\n# 02/03/2024\nRain" })).toMatchObject({ line: 4 });
});

test.each([
  ["2024-03-05.md", "Met Bob"],
  ["2020-01-01.md", "---\nDate: 5 March 2024\n---\nMet Bob"],
])("%s is dated by its front matter, or else by its name", async (name, content) => {
  expect((await imported({ [name]: content })).memories).toMatchObject([{ at: "2024-03-05T00:00:00.000Z" }]);
});
