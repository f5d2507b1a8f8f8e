import { expect, test } from "vitest";
import { fixture } from "./fixture.ts";
import { imported, jsonLines } from "./harness.ts";

const DAY = JSON.parse(fixture("slack.json"));

test.each([
  ["a day file", JSON.stringify(DAY), "if-several"],
  ["a day file", JSON.stringify(DAY), "always"],
  ["JSON Lines", jsonLines(DAY), "never"],
  ["the API's reply", JSON.stringify({ ok: true, messages: DAY }), "if-several"],
] as const)("%s is one chat of the caller's (%#)", async (_, content, keepUsers) => {
  const { byUser, memories, skipped, warnings } = await imported({ "2024-03-05.json": content }, { keepUsers });
  expect(Object.keys(byUser)).toEqual(["me"]);
  expect(memories.map(({ speaker, text }) => `${speaker}: ${text}`)).toEqual([
    "Ida Brook: @tomas the kiln & wheel are in #studio, see the plan (https://example.com/a)",
    "tomas: I fire it on Friday",
    "U03: Me too",
    "Kiln bot: Cooling",
  ]);
  expect(memories[0].at).toBe("2024-03-05T09:00:00.000Z");
  expect(new Set(memories.map(({ session }) => session)).size).toBe(1);
  expect([skipped, warnings]).toEqual([{ "notice about the channel": 1, "message with no text": 1 }, []]);
});

test("a message has the id that it would have as a plain record", async () => {
  const message = { type: "message", user: "U01", text: "Glaze day", ts: "1709629200.000200" };
  const { memories } = await imported({
    "a.json": JSON.stringify([{ ...message, user_profile: { real_name: "Ida" } }]),
  });
  expect(memories).toMatchObject([{ id: "958cd0ac8b41a41b40ad", speaker: "Ida" }]);
});

test("a log of messages with other names for the time and place is a chat too", async () => {
  const log = [{ type: "message", user: "ann", text: "Hi", timestamp: "2024-03-05", channel: "pots" }];
  const { memories } = await imported({ "a.jsonl": jsonLines(log) });
  expect(memories).toMatchObject([{ speaker: "ann", at: "2024-03-05T00:00:00.000Z", session: "pots" }]);
});

const ofTwoUsers = (fields: object) => ({
  "a.jsonl": jsonLines(["ann", "bob"].map((user) => ({ user, text: "Hi", ...fields }))),
});

test.each([{ storedAt: "2024-03-05" }, { speaker: "assistant" }])("with %j, user is the owner", async (fields) => {
  const { byUser, warnings } = await imported(ofTwoUsers({ ...fields, type: "message" }));
  expect(Object.keys(byUser)).toEqual(["ann", "bob"]);
  expect(warnings.join()).not.toContain("who spoke");
});

test.each(["always", "if-several"] as const)(
  "with %s, a user who may be a speaker gets a warning",
  async (keepUsers) => {
    const { byUser, warnings } = await imported(ofTwoUsers({}), { keepUsers });
    expect(Object.keys(byUser)).toEqual(["ann", "bob"]);
    expect(warnings.at(-1)).toContain('If it is who spoke, rename it "speaker"');
  },
);
