import { expect, test } from "vitest";
import { ann, chat } from "./chat/chat.ts";
import { learning, user } from "./facts/person.ts";

test("each call reports its timings and counts once, and nothing that anyone wrote", async () => {
  const events = [];
  const { memory, tell, learn, recall } = await learning({ onEvent: (event) => events.push(event) });
  await memory.add({ id: "Oslo", text: "Oslo is cold", session: "Oslo" }, { user });
  await tell("I live in Oslo.");
  await learn();
  await recall("Oslo");
  await memory.prepare(chat("Oslo?"), { ...ann, budget: 500 });
  await memory.find("Oslo", { user });
  await memory.update("Oslo again", { text: "Oslo" }, { user }).catch(() => {});
  await memory.forget({ user, all: true });

  expect(events).toMatchObject([
    { name: "add", counts: { added: 1 } },
    { name: "record", counts: { added: 2, removed: 0 } },
    { name: "learn", counts: { turns: 1, calls: 1, added: 1, rejected: 0 }, steps: { extract: expect.any(Number) } },
    { name: "recall", counts: { queries: 1, budget: 300 }, steps: { rank: expect.any(Number) } },
    { name: "prepare", counts: { messages: 1, budget: 500 } },
    { name: "find", counts: { memories: 4 } },
    { name: "update", error: "NOT_FOUND" },
    { name: "forget", counts: { forgotten: 4 } },
  ]);
  expect(JSON.stringify(events)).not.toMatch(/oslo|"ann"/i);
  for (const { ms, steps, counts } of events) {
    expect(Object.values(counts).every(Number.isInteger)).toBe(true);
    expect(Object.values(steps).reduce((a, b) => a + b, 0)).toBeLessThanOrEqual(ms);
  }
});

test.each([() => JSON.parse("{"), () => Promise.reject(new Error("down"))])(
  "a listener that fails does not fail the call",
  async (onEvent) => {
    const { memory } = await learning({ onEvent });
    expect(await memory.add({ id: "a", text: "tea" }, { user })).toEqual(["a"]);
  },
);
