import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { fixture } from "./fixture.ts";
import { imported, importInto, refusal, withStore } from "./harness.ts";

const ANDROID = fixture("whatsapp-android.txt");
const IPHONE = fixture("whatsapp-iphone.txt");
const NAME = "WhatsApp Chat with Ida.txt";

test.each([
  ["Android", { [NAME]: ANDROID }, "WhatsApp Chat with Ida"],
  ["UTF-16 and CRLF", { "a.txt": Buffer.from(`\ufeff\n${ANDROID}`.replaceAll("\n", "\r\n"), "utf16le") }, "a"],
  [
    "Android's zip",
    { "a.zip": zipSync({ [NAME]: strToU8(ANDROID), "a.jpg": strToU8("x") }) },
    "WhatsApp Chat with Ida",
  ],
  ["an iPhone", { "_chat.txt": IPHONE }, expect.stringMatching(/^chat-/)],
  [
    "an iPhone's zip",
    { "WhatsApp Chat - Skye.zip": zipSync({ "_chat.txt": strToU8(IPHONE) }) },
    "WhatsApp Chat - Skye",
  ],
])("%s gives speakers, dates and whole messages", async (_, files, session) => {
  const { memories, skipped, warnings } = await imported(files);
  expect(memories).toMatchObject([
    { speaker: "Ida", text: "Ferry times: 9 and 11\n\nBring boots", at: "2024-03-04T14:30:00.000Z", session },
    { speaker: "Tomás", text: "Booked the café", at: "2024-03-25T00:05:00.000Z", session },
  ]);
  expect([skipped["notice, or message with only media"], warnings]).toEqual([4, []]);
});

test.each([
  "3/25/24, 2:30\u202fPM - ",
  "25/3/2024, 2:30\u00a0p.\u00a0m. - ",
  "25.03.24, 14:30 - ",
  "[25.03.24, 14:30:00] ",
  "25-03-2024 14:30 - ",
  "25/03/2024 à 14:30 - ",
  "25.3.2024 klo 14.30 - ",
  "2024-03-25 14:30 - ",
  "[2024/3/25 下午2:30:00] ",
  "2024. 3. 25. 오후 2:30 - ",
  "25 Mar 2024, 14:30 - ",
  "\u200f25/03/2024, 14:30 - ",
])("%j opens a message", async (stamp) => {
  const { memories } = await imported({
    "a.txt": `${stamp}Ida: Hi\n${stamp}\u202a+44\u00a07700 900123\u202c: Hello\n`,
  });
  expect(memories).toMatchObject([
    { speaker: "Ida", text: "Hi", at: "2024-03-25T14:30:00.000Z" },
    { speaker: "+44 7700 900123", text: "Hello" },
  ]);
});

test.each([
  ["25/03/2024, 14:30 - Ida: IMG-1.jpg (file attached)\nOur tent", ["Our tent"]],
  ["\u200e[25/03/2024, 14:30:00] Ida: Our tent \u200e<attached: 1.jpg>", ["Our tent"]],
  ["\u200e[25.03.24, 14:30:00] Ida: \u200eBild weggelassen", []],
  ["25.03.24, 14:30 - Ida: Yes <This\u00a0message was edited>", ["Yes"]],
  ["25.03.24, 14:30 - Ida: <Medien ausgeschlossen>", []],
  ['25/03/2024, 14:30 - Bob "Plumber": I added a valve: done', ["I added a valve: done"]],
  ["25/03/2024, 14:30 - Ida: Yes\n25/03/2024, 14:30 - Ida: Yes", ["Yes", "Yes"]],
  ["25/03/2024, 14:30 - Ida: See\n[1/2/24, 9:00:00] Al: No", ["See\n[1/2/24, 9:00:00] Al: No"]],
])("%j gives %j", async (chat, texts) => {
  expect((await imported({ [NAME]: chat })).texts).toEqual(texts);
});

test("a date that could be either is not guessed", async () => {
  const files = { [NAME]: "01/02/2024, 09:00 - Ida: Hi" };
  expect((await refusal(files)).message).toMatch(/line 1: .*--date-order/);
  const { memories } = await imported(files, { dateOrder: "month-first", timeZone: "Europe/Paris" });
  expect(memories[0].at).toBe("2024-01-02T08:00:00.000Z");
});

test("a second download adds only what is new", () =>
  withStore(async (store) => {
    await importInto(store, { [NAME]: ANDROID });
    const later = { "WhatsApp Chat with Ida (1).txt": `${ANDROID}26/03/2024, 10:00 - Ida: Packed\n` };
    expect((await importInto(store, later)).users).toEqual([{ user: "me", added: 1, replaced: 0, unchanged: 2 }]);
  }));

test("a message has the id that its first line would have as a note", async () => {
  const { memories } = await imported({ "whatsapp-android.txt": ANDROID });
  expect(memories.map(({ id }) => id)).toEqual(["a7d544f9638666bd5bf5", "525c1a066cdf6fc91b2d"]);
});

test.each([
  ["dated lines", "25/03/2024 - Dentist: bring the card\n26/03/2024 - Gym: legs", 0],
  ["timed lines", "25/03/2024, 14:30 - Called the bank\n25/03/2024, 14:35 - Paid", 0],
  ["a diary", "25/03/2024, 09:00 - Gym: legs\n25/03/2024, 14:00 - Work: audit\n26/03/2024, 09:00 - Gym: arms", 1],
  ["a log", "[25/03/2024, 14:30:00] INFO: started\n[25/03/2024, 14:30:01] ERROR: stopped", 1],
  ["an unknown spelling", "[14:30, 25/03/2024] Ida: Hi\n[14:31, 25/03/2024] Al: Hello", 1],
])("%s stay notes", async (_, text, warned) => {
  const { files, warnings } = await imported({ "a.txt": text });
  expect(files[0].format).toBe("notes");
  expect(warnings).toEqual(Array(warned).fill(expect.stringContaining("look like a WhatsApp chat")));
});
