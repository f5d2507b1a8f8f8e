import { expect, test } from "vitest";
import { open } from "./chat/chat.ts";

const user = "ann";
const MEMORIES = [
  { id: "best", text: "Green tea, green tea", at: "2025-01-02" },
  { id: "twin", text: "green tea, green tea.", at: "2025-01-02" },
  { id: "weaker", text: "The tea in the tin has gone stale, and the lid has been lost", at: "2025-01-03" },
  { id: "huge", text: "tea leaf ".repeat(80), at: "2025-01-02" },
  { id: "unrelated", text: "Rye bread", at: "2025-01-02" },
  { id: "old", key: "cup", text: "The tea cup is red", at: "2024-01-01" },
  { id: "new", key: "cup", text: "The cup is blue", at: "2024-06-01" },
  { id: "elsewhere", text: "Tea at work", session: "work", at: "2025-01-02" },
];

test.each([
  ["best", { filter: { session: "work" } }, /filter leaves it out/],
  ["weaker", {}, /found, in place \d of \d, and better hits had taken the room/],
  ["weaker", { budget: 200 }, /^It was recalled\.$/],
  ["weaker", { asOf: "2025-01-02" }, /after the time/],
  ["huge", {}, /would take \d+ tokens even alone, and the budget is 40/],
  ["unrelated", {}, /did not reach it. It went by words alone/],
  ["old", {}, /later memory with the key "cup"/],
  ["missing", {}, /no memory with that id/],
  ["bea's", {}, /no memory with that id/],
])("why %j with %j", async (id, options, answer) => {
  const { memory } = await open();
  await memory.add(MEMORIES, { user });
  await memory.add({ id: "bea's", text: "green tea" }, { user: "bea" });
  const { why } = await memory.recall("green tea", { user, budget: 40, why: [id], ...options });
  expect(why).toEqual([{ id, answer: expect.stringMatching(answer) }]);
});

test("of two copies, why names the one that was recalled", async () => {
  const { memory } = await open();
  await memory.add(MEMORIES.slice(0, 2), { user });
  const { kept, why } = await memory.recall("tea", { user, budget: 200, why: ["best", "twin"] });
  expect(why.map(({ answer }) => answer).join()).toContain(`"${kept[0].memory.id}" says the same and was recalled`);
});
