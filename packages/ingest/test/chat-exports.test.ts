import { LIMITS, RECALL_HEADER } from "@agent-memlab/core";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { imported, refusal, sample } from "./harness.ts";

/** A ChatGPT conversation from rows of id, parent, time and words. */
const tree = (current_node: string | undefined, ...nodes: [string, string | null, number, string][]) => ({
  id: "c",
  current_node,
  mapping: Object.fromEntries(
    nodes.map(([id, parent, create_time, words]) => [
      id,
      { parent, message: { author: { role: "user" }, create_time: 1.7e9 + create_time, content: { parts: [words] } } },
    ]),
  ),
});

const textsOf = async (...conversations: unknown[]) =>
  (await imported({ "conversations.json": JSON.stringify(conversations) })).texts;

describe("ChatGPT", () => {
  test("keeps what the person saw, in order, and counts the rest", async () => {
    const { memories, texts, skipped } = await imported({ "a.json": sample("chatgpt") });
    expect(texts).toEqual([
      "I am moving to Tartu in May. Is there a train from Tallinn?",
      "Yes, Tartu has a direct train.",
      "This is my cat Brisket, who is coming too.",
      "Brisket will need a carrier.",
      "My cello lesson is on Thursdays.",
      "Thursdays, noted.",
    ]);
    expect(memories[1]).toMatchObject({ speaker: "assistant", metadata: { title: "Moving house" } });
    expect(memories[4]).toMatchObject({ speaker: "user", at: "2026-02-25T06:13:20.500Z" });
    expect(JSON.stringify(memories)).not.toContain("DECOY");
    expect(skipped).toEqual({
      "message on an abandoned branch": 3,
      "system or hidden message": 2,
      "reasoning message": 1,
      "tool call or result": 2,
    });
  });

  test.each([undefined, "gone"])("with current_node %s, follows the newest leaf", async (current) => {
    const chat = tree(current, ["q", null, 9, "Q"], ["new", "q", 3, "New"], ["old", "q", 2, "Old"]);
    expect(await textsOf(chat)).toEqual(["Q", "New"]);
  });

  test("a cycle ends the walk", async () => {
    expect(await textsOf(tree("b", ["a", "b", 1, "A"], ["b", "a", 2, "B"]))).toEqual(["A", "B"]);
  });

  test("two conversations may use the same message ids", async () => {
    const other = { ...tree("a", ["a", null, 1, "Two"]), id: "d" };
    expect(await textsOf(tree("a", ["a", null, 1, "One"]), other)).toEqual(["One", "Two"]);
  });

  test("a recalled block is not stored, and one huge message does not fail the export", async () => {
    const pasted = `${RECALL_HEADER}\n- Ann: old news\n\nMy own words`;
    const chat = tree("b", ["a", null, 1, pasted], ["b", "a", 2, "x".repeat(LIMITS.text + 1)]);
    const { texts, skipped } = await imported({ "a.json": JSON.stringify([chat]) });
    expect(texts).toEqual(["My own words"]);
    expect(Object.keys(skipped)).toEqual([expect.stringContaining("longer than the limit")]);
  });
});

describe("Claude", () => {
  test("keeps the text blocks of the newest branch", async () => {
    const { memories, texts, files } = await imported({ "a.json": sample("claude") });
    expect(files[0].format).toBe("Claude export");
    expect(texts).toEqual([
      "My pottery class is on Wednesdays. How hot is a bisque firing?",
      "Let me check.\n\nAbout 1000 °C.",
      "Your list has three celadon glazes.",
      "My sister Wilhelmina lives in Cork.",
      "Cork is lovely in June.",
    ]);
    expect(memories[0]).toMatchObject({ speaker: "user", at: "2026-04-07T18:00:30.120Z" });
    expect(JSON.stringify(memories)).not.toContain("DECOY");
  });

  test("a lone conversation that names its active leaf is followed there", async () => {
    const [conversation] = JSON.parse(sample("claude"));
    const dump = { ...conversation, current_leaf_message_uuid: conversation.chat_messages[1].uuid };
    const { texts } = await imported({ "a.json": JSON.stringify(dump, null, 2) });
    expect(texts).toEqual([expect.stringContaining("on Mondays"), expect.stringContaining("Mondays it is")]);
  });

  test("the index of a download is called what it is", async () => {
    const index = JSON.stringify({ data_files: [{ export_url: "https://example.com/conversations-000.zip" }] });
    expect((await refusal({ "a.json": index })).message).toMatch(/index of a Claude export.*export_url/);
  });
});

describe("a download", () => {
  const zip = (files: Record<string, string>, level: 0 | 6 = 6) =>
    zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])), { level });
  const [first, second] = JSON.parse(sample("chatgpt")).map((conversation) => JSON.stringify([conversation]));

  test("gives the same memories whole, in parts, or zipped among other files", async () => {
    const { memories } = await imported({ "conversations.json": sample("chatgpt") });
    const parts = { "x/conversations-000.json": first, "x/conversations-001.json": second };
    expect((await imported(parts)).memories).toEqual(memories);

    const others = { "user.json": '{"text": "DECOY"}', "chat.html": "DECOY", "__MACOSX/x/._conversations.json": "\0" };
    const zipped = await imported({ download: zip({ ...others, ...parts }) });
    expect(zipped.memories).toEqual(memories);
    expect(zipped.skipped["other file in the zip"]).toBe(3);
  });

  test("of Claude's is told by its content", async () => {
    expect((await imported({ "a.zip": zip({ "conversations.json": sample("claude") }) })).texts).toHaveLength(5);
  });

  test("that is cut short, or has one byte changed, is refused", async () => {
    const whole = Buffer.from(zip({ "conversations.json": sample("chatgpt") }, 0));
    expect((await refusal({ "a.zip": whole.subarray(0, -30) })).message).toMatch(/a\.zip: .*damaged/);
    whole.write("X", whole.indexOf("Brisket"));
    expect((await refusal({ "a.zip": whole })).message).toMatch(/wrong checksum/);
  });

  test.each([
    ["photo.jpg", /no conversations\.json, but "photo\.jpg"/],
    ["xl/workbook.xml", /Excel workbook/],
    ["[Content_Types].xml", /office document/],
  ])("with only %s in it is refused by name", async (name, message) => {
    expect((await refusal({ "a.zip": zip({ [name]: "x" }) })).message).toMatch(message);
  });
});
