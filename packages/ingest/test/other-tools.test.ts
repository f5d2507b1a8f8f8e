import { describe, expect, test } from "vitest";
import { imported, jsonLines, refusal, sample } from "./harness.ts";

describe("the MCP memory server", () => {
  test("glued lines are split, and a torn one is reported", async () => {
    const { texts, skipped, warnings } = await imported({ "memory.json": sample("mcp") });
    expect(texts).toEqual([
      "Odalys_Brandt: Speaks Basque",
      "Odalys_Brandt: Signs her notes with }{ as a joke",
      "Henrik_Vale: Speaks Basque",
      "Odalys_Brandt works_at Quillfeather_Press",
      "Henrik_Vale mentors Noor_Tamm",
    ]);
    expect(skipped).toEqual({ "entity with no observations": 1, "damaged line": 1 });
    expect(warnings).toEqual([expect.stringContaining("line 6")]);
  });

  const entity = { name: "Noor", entityType: "person", observations: ["Runs a café"] };
  const line = jsonLines([{ type: "entity", ...entity }]);

  test.each([
    ["one line", line],
    ["a damaged first line", `{"type":"entity","na\n${line}`],
    ["a line torn inside a character", Buffer.from(line + line).subarray(0, -5)],
    ["what read_graph returns", JSON.stringify({ entities: [entity], relations: [] }, null, 2)],
  ])("%s", async (_, content) => {
    expect((await imported({ graph: content })).texts).toEqual(["Noor: Runs a café"]);
  });
});

describe("mem0", () => {
  const items = (length: number) => Array.from({ length }, (_, id) => ({ id, memory: `Fact ${id}`, user_id: "ann" }));

  test("several owners stay apart, even when a user is chosen", async () => {
    const { byUser, warnings } = await imported(
      { "a.json": sample("mem0") },
      { user: "marisol", keepUsers: "if-several" },
    );
    expect(byUser).toMatchObject({
      marisol: [
        { text: "Is vegetarian", at: "2025-07-25T02:30:00.123Z" },
        { text: "Works at Tidewater Looms", at: "2025-09-02T12:00:00.000Z" },
        { text: "Runs on Sunday mornings" },
      ],
      anselm: [{ text: "Plays the bassoon" }],
    });
    expect(JSON.stringify(byUser)).not.toContain("DECOY");
    expect(warnings.join("\n")).toMatch(/names its own users.*next page is missing.*--mem0-metadata/s);
  });

  test("its metadata and categories are kept on request", async () => {
    const { byUser } = await imported({ "a.json": sample("mem0") }, { mem0Metadata: true });
    expect(byUser.marisol.map(({ metadata }) => metadata)).toEqual([
      { categories: ["DECOY_category"] },
      { note: "DECOY metadata" },
      undefined,
    ]);
  });

  test("a sole owner keeps their name unless another is chosen", async () => {
    const files = { "a.json": JSON.stringify(items(2)) };
    expect(Object.keys((await imported(files)).byUser)).toEqual(["ann"]);
    const renamed = await imported(files, { keepUsers: "if-several" });
    expect(renamed.texts).toEqual(["Fact 0", "Fact 1"]);
    expect(renamed.warnings).toEqual(['The memories of "ann" went to "me".']);
  });

  test.each([
    ["a list", { count: 1, data: items(1) }],
    ["a page", { data: { results: items(1) } }],
    ["one memory", { data: items(1)[0] }],
    ["a list whose user is named above it", { scope: { user_id: "ann" }, data: [{ id: "0", memory: "Fact 0" }] }],
  ])("its command line's output is read: %s", async (_, rest) => {
    const { byUser } = await imported({ "a.json": JSON.stringify({ status: "success", command: "list", ...rest }) });
    expect(byUser).toEqual({ ann: [{ id: "0", text: "Fact 0" }] });
  });

  test("the output of a command that failed is refused with its reason", async () => {
    const output = JSON.stringify({ status: "error", command: "list", error: "No API key", data: null });
    expect((await refusal({ "a.json": output })).message).toMatch(/command that failed: "No API key"/);
  });

  test("the sole owners of two files are not pooled", async () => {
    const files = { "a.json": JSON.stringify(items(1)), "b.json": '[{"id": "b", "memory": "B", "userId": "bob"}]' };
    expect(Object.keys((await imported(files, { keepUsers: "if-several" })).byUser)).toEqual(["ann", "bob"]);
  });

  test.each([
    [20, 1],
    [21, 0],
    [100, 1],
  ])("%i results give %i warning that more may be missing", async (count, warned) => {
    const { warnings } = await imported({ "a.json": JSON.stringify({ results: items(count) }) });
    expect(warnings).toEqual(Array(warned).fill(expect.stringContaining("more may be missing")));
  });
});
