import { join } from "node:path";
import { readDataset } from "agent-memlab/eval";
import { describe, expect, test } from "vitest";
import { scratch } from "./scratch.ts";

const read = (content, options?) => readDataset(join(scratch({ "data.json": content }), "data.json"), options);

describe("benchmarks", () => {
  const turn = (dia_id) => ({ dia_id, speaker: "Ada", text: `Turn ${dia_id}` });
  const locomo = (qa) => ({
    sample_id: "c1",
    conversation: {
      session_1_date_time: "9:05 am on 3 May, 2022",
      session_1: [turn("D1:1"), turn("D1:2")],
      session_2_date_time: "4:30 pm on 9 June, 2022",
      session_2: [turn("D2:1")],
    },
    qa,
  });

  test("LoCoMo: mends malformed evidence, names the categories and leaves adversarial questions unscored", async () => {
    const { name, conversations } = await read([
      locomo([
        { question: "a", category: 1, evidence: ["D1:1; D2:1", "D1:1"] },
        { question: "b", category: 2, evidence: ["D:1:2"] },
        { question: "c", category: 3, evidence: ["D2:01", "D9:9", "D"] },
        { question: "d", category: 4, evidence: [] },
        { question: "e", category: 5, evidence: ["D1:1"] },
      ]),
    ]);
    expect(name).toBe("LoCoMo");
    expect(conversations[0].questions).toMatchObject([
      { category: "multi-hop", evidence: ["D1:1", "D2:1"], now: "2022-06-09T16:30:00.000Z" },
      { category: "temporal", evidence: ["D1:2"] },
      { category: "open-domain", evidence: ["D2:1"] },
      { category: "single-hop", evidence: [] },
      { evidence: [] },
    ]);
  });

  test("a limit stops the reading, whatever follows", async () => {
    const sample = JSON.stringify(locomo([]));
    expect((await read(`[${sample},${sample},{"cut sh`, { limit: 2 })).conversations).toHaveLength(2);
  });

  test("LongMemEval: a history for each question, asked at its own date, with abstentions unscored", async () => {
    const item = (question_id) => ({
      question_id,
      question_type: "knowledge-update",
      question: "How many hens?",
      question_date: "2023/06/12 (Mon) 09:15",
      haystack_dates: ["2023/06/12 (Mon) 22:10", "2023/05/02 (Tue) 11:30"],
      haystack_sessions: [
        [{ role: "user", content: "Five hens.", has_answer: true }],
        [
          { role: "user", content: "An egg?", has_answer: false },
          { role: "assistant", content: "Three hens.", has_answer: true },
        ],
      ],
    });
    const [scored, abstention] = (await read([item("q1"), item("q2_abs")])).conversations;
    const [{ evidence, ...question }] = scored.questions;
    expect(question).toEqual({ text: "How many hens?", category: "knowledge-update", now: "2023-06-12T09:15:00.000Z" });
    expect(scored.memories.filter(({ id }) => evidence.includes(id))).toMatchObject([
      { text: "Five hens." },
      { text: "Three hens." },
    ]);
    expect(abstention.questions[0].evidence).toEqual([]);
  });

  test("BEAM: a folder of chats, one chat's folder or its file, with sources in lists or in groups", async () => {
    const chat = [{ turns: [[0, 1].map((id) => ({ id, role: "user", content: "Hi", time_anchor: "March-15-2024" }))] }];
    const probes = {
      abstention: [{ question: "a" }],
      update: [{ question: "b", source_chat_ids: { before: [0], after: [1, 99] } }],
      summary: [{ question: "c", source_chat_ids: [1] }],
    };
    const folder = scratch({
      "10/chat.json": chat,
      "10/probing_questions/probing_questions.json": probes,
      "2/chat.json": chat,
      "2/probing_questions.json": probes,
      "notes.txt": "",
    });
    const { name, conversations } = await readDataset(folder);
    expect([name, ...conversations.map(({ id }) => id)]).toEqual(["BEAM", "2", "10"]);
    expect(conversations[1].questions.map(({ evidence }) => evidence)).toEqual([[], ["0", "1"], ["1"]]);
    for (const chat of conversations) {
      for (const path of [chat.id, `${chat.id}/`, `${chat.id}/chat.json`]) {
        expect((await readDataset(join(folder, path))).conversations).toEqual([chat]);
      }
    }
  });
});

describe("own questions", () => {
  const own = (memory = {}, question = {}) => ({
    memories: [
      { id: "1", text: "Café at noon", at: "2025-03-14", ...memory },
      { id: "2", text: "Older", at: "2024-01-01" },
    ],
    questions: [{ text: "When?", evidence: ["1"], ...question }],
  });
  const json = JSON.stringify(own(), null, 2);

  test("are asked at the time of the latest memory, wherever it stands", async () => {
    expect((await read(own())).conversations[0].questions[0].now).toBe("2025-03-14T00:00:00.000Z");
  });

  test.each([
    ["a list of one", [own()]],
    ["a byte order mark and CRLF", `\ufeff${json.replaceAll("\n", "\r\n")}`],
    ["UTF-16", Buffer.from(`\ufeff${json}`, "utf16le")],
    ["numbers as ids, and no brackets", own({ id: 1 }, { evidence: 1 })],
    ["a date in words, and an answer", own({ at: "14 March 2025" }, { answer: "Noon", now: "" })],
  ])("read the same with %s", async (_, content) => {
    expect(await read(content)).toEqual(await read(json));
  });

  test("a later date shows whether the day comes first", async () => {
    const { conversations } = await read(own({ at: "01/02/2025" }, { now: "25/02/2025" }));
    expect(conversations[0].memories[0].at).toBe("2025-02-01T00:00:00.000Z");
  });

  test("may be JSON Lines, or a folder of files", async () => {
    const line = JSON.stringify(own());
    const folder = scratch({ "a.jsonl": `${line}\n${line}\n`, "b.json": json, "README.md": "Ours" });
    expect((await readDataset(folder)).conversations.map(({ id }) => id)).toEqual(["1", "2", "3"]);
  });

  test.each([
    [own({}, { evidence: ["3"] }), "INVALID_INPUT", /questions\[0\].evidence names "3", but no memory has that id/],
    [own({}, { evidence: undefined }), "INVALID_INPUT", /questions\[0\].evidence is required/],
    [own({ id: "2" }), "INVALID_INPUT", /memories\[1\].id repeats "2"/],
    [own({ id: undefined }), "INVALID_INPUT", /memories\[0\].id is required/],
    [own({ at: "01/02/2025" }), "INVALID_INPUT", /memories\[0\].at is .* may put the day or the month first/],
    [json.replace('"Older",', '"Older"'), "INVALID_INPUT", /line 11: This is not valid JSON/],
    [Buffer.from(json, "latin1"), "FILE_UNREADABLE", /Save it as UTF-8\.$/],
    [[{ role: "user", content: "Hi" }], "FORMAT_UNKNOWN", /no data set/],
    ["", "FORMAT_UNKNOWN", /no data set/],
  ])("a fault is named, with its file: %#", async (content, code, message) => {
    const error = await read(content).catch((error) => error);
    expect(error).toMatchObject({ code, file: expect.stringMatching(/data.json$/) });
    expect(error.message).toMatch(message);
  });

  test("a missing file is named", async () => {
    await expect(readDataset("nowhere.json")).rejects.toThrow(/nowhere.json: There is no such file/);
  });
});
