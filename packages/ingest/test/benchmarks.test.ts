import { expect, test } from "vitest";
import { beamTurns, longMemEvalHistory } from "../src/index.ts";
import { imported, refusal, sample } from "./harness.ts";

const locomoSample = (sample_id: string) => ({
  sample_id,
  qa: [{ question: "DECOY" }],
  conversation: {
    speaker_a: "Ida",
    session_10_date_time: "12:09 am on 3 June, 2021",
    session_10: [{ speaker: "Ida", dia_id: "D10:1", text: "Look!", blip_caption: "a red kite", query: "DECOY" }],
    session_2_date_time: "1:56 pm on 8 March, 2021",
    session_2: [{ speaker: "Ugo", dia_id: "D2:1", text: "Windy today." }],
    session_11_date_time: "9:00 am on 4 June, 2021",
  },
});

test.each([[["c-1"]], [["c-1", "c-2"]]])("each LoCoMo conversation of %j becomes a user of that name", async (ids) => {
  const { byUser } = await imported({ "a.json": JSON.stringify(ids.map(locomoSample)) }, { keepUsers: "if-several" });
  expect(Object.keys(byUser)).toEqual(ids);
  expect(byUser["c-1"]).toEqual([
    { id: "D2:1", text: "Windy today.", speaker: "Ugo", at: "2021-03-08T13:56:00.000Z", session: "s2" },
    { id: "D10:1", text: "Look! [photo: a red kite]", speaker: "Ida", at: "2021-06-03T00:09:00.000Z", session: "s10" },
  ]);
});

test("a fault in a LoCoMo turn is named by its field", async () => {
  const broken = JSON.stringify([locomoSample("c-1")]).replace('"Windy today."', "null");
  expect(await refusal({ "a.json": broken })).toMatchObject({ field: "conversation.session_2[0].text", line: 1 });
});

test("LongMemEval histories stay apart, keep a repeated session, and give no answer away", async () => {
  const { byUser } = await imported({ "a.json": sample("longMemEval") }, { keepUsers: "if-several" });
  expect(Object.entries(byUser).map(([user, memories]) => [user, memories.length])).toEqual([
    ["a1b2c3d4", 8],
    ["e5f6a7b8_abs", 2],
  ]);
  expect(byUser.a1b2c3d4.filter(({ text }) => text.includes("boil")).map(({ at }) => at)).toEqual([
    "2023-05-21T08:05:00.000Z",
    "2023-06-12T22:10:00.000Z",
  ]);
  expect(JSON.stringify(byUser)).not.toMatch(/DECOY|answer|filler|How many/);
  expect(longMemEvalHistory(JSON.parse(sample("longMemEval"))[0]).evidence).toEqual(["s1:1", "s3:1"]);
});

test("BEAM turns lose the generator's marker and inherit the last time given", () => {
  const chat = [
    { turns: [[{ id: 0, role: "user", content: "I keep bees. ->-> 1,2", time_anchor: "July-04-2021" }]] },
    { turns: [[{ id: 1, role: "assistant", content: "How many hives?" }]] },
  ];
  expect(beamTurns(chat)).toEqual([
    { id: "0", text: "I keep bees.", speaker: "user", at: "2021-07-04T00:00:00.000Z", session: "s0" },
    { id: "1", text: "How many hives?", speaker: "assistant", at: "2021-07-04T00:00:00.000Z", session: "s1" },
  ]);
});
