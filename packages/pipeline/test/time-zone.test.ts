import { o200k } from "@agent-memlab/core";
import { defaultLayout } from "agent-memlab/format";
import { expect, onTestFinished, test, vi } from "vitest";
import { ann, chat, open } from "./chat/chat.ts";

const user = "ann";
const timeZone = "America/Los_Angeles";
const textsOf = ({ kept }) => kept.map(({ memory }) => memory.text);

test("yesterday is the day before in the zone in force, and a call's zone wins", async () => {
  const { memory } = await open({ timeZone });
  await memory.add(
    [
      { text: "Lunch was ramen", at: "2025-06-09T12:00" },
      { text: "Lunch was tacos", at: "2025-06-10T12:00" },
    ],
    { user },
  );
  const options = { user, budget: 200, now: "2025-06-10T19:00:00-07:00" };
  const best = async (more = {}) =>
    textsOf(await memory.recall("What was lunch yesterday?", { ...options, ...more }))[0];
  expect(await best()).toBe("Lunch was ramen");
  expect(await best({ timeZone: "UTC" })).toBe("Lunch was tacos");
});

test("a memory's own tomorrow is read afresh for each zone", async () => {
  const { memory } = await open();
  await memory.add({ text: "The plumber comes tomorrow", at: "2025-06-09T21:00:00-07:00" }, { user });
  const fit = async (timeZone) => {
    const { kept } = await memory.recall("Plumber on 10 June 2025?", { user, budget: 200, timeZone, explain: true });
    return kept[0].signals.speaksOfThen ?? 0;
  };
  expect(await fit(undefined)).toBe(0);
  expect(await fit(timeZone)).toBeGreaterThan(0);
});

test("the same line is shown once for each local day", async () => {
  const { memory } = await open({ timeZone });
  await memory.add(
    ["2025-06-09T08:00", "2025-06-09T20:00"].map((at) => ({ text: "Took the blue pill", at })),
    { user },
  );
  expect((await memory.recall("pill", { user, budget: 200 })).kept).toHaveLength(1);
  expect((await memory.recall("pill", { user, budget: 200, timeZone: "UTC" })).kept).toHaveLength(2);
});

test.each([timeZone, "Asia/Tokyo"])("in %s, times with no offset are local wherever they are given", async (zone) => {
  const { memory } = await open({ timeZone: zone });
  const ats = ["2025-06-08T23:59", "2025-06-09", "2025-06-09T23:59", "2025-06-10"];
  await memory.add(
    ats.map((at, i) => ({ text: `swim ${i}`, at })),
    { user },
  );
  const filter = { from: "2025-06-09", to: "2025-06-10" };
  expect((await memory.recall("swim", { user, budget: 200, filter, now: "2025-06-12" })).text).toBe(
    "Recalled memories (today is 12 June 2025):\n9 June 2025\n- swim 1\n- swim 2\n",
  );
  expect((await memory.recall("swim", { user, budget: 200, asOf: "2025-06-09" })).text).toBe(
    "Recalled memories (today is 9 June 2025):\n8 June 2025\n- swim 0\n9 June 2025\n- swim 1\n",
  );
  expect((await memory.list({ user, filter })).memories.map(({ text }) => text)).toEqual(["swim 1", "swim 2"]);
});

test("a caller's own layout is used as it is", async () => {
  const { memory } = await open({ timeZone, layout: defaultLayout() });
  await memory.add({ text: "Late swim", at: "2025-06-09T22:00" }, { user });
  const { text } = await memory.recall("swim", { user, budget: 200 });
  expect(text).toBe("Recalled memories, possibly out of date:\n10 June 2025\n- Late swim\n");
});

test("a memory is priced once, whatever the day of the recall", async () => {
  const tokenizer = vi.fn(o200k);
  const { memory } = await open({ timeZone, tokenizer });
  await memory.add({ text: "Late swim", at: "2025-06-09" }, { user });
  for (const now of ["2025-06-10", "2025-06-11"]) await memory.recall("swim", { user, budget: 200, now });
  await memory.prepare(chat("When did I swim?"), { ...ann, budget: 1000 });
  expect(tokenizer.mock.calls.filter(([text]) => text === "- Late swim\n")).toHaveLength(1);
});

test("a turn keeps its block past midnight, and the next turn has the new day", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2025-06-10T23:59:00-07:00") });
  onTestFinished(() => void vi.useRealTimers());
  const { memory, texts } = await open();
  await memory.add({ text: "The locker code is 88", at: "2025-06-02T03:00:00Z" }, { user });
  const options = { ...ann, budget: 1000, timeZone };
  const asked = chat("What is the locker code?");
  const first = await memory.prepare(asked, options);
  expect(first.recalled.text).toBe("Recalled memories (today is 10 June 2025):\n1 June 2025\n- The locker code is 88");

  vi.setSystemTime(new Date("2025-06-11T00:01:00-07:00"));
  const call = { id: "c", type: "function", function: { name: "look", arguments: "{}" } };
  const step = [
    ...asked,
    { role: "assistant", tool_calls: [call] },
    { role: "tool", tool_call_id: "c", content: "ok" },
  ];
  const second = await memory.prepare(step, { ...options, state: JSON.parse(JSON.stringify(first.state)) });
  expect(second.messages[0]).toEqual(first.messages[0]);

  const next = [...step, { role: "assistant", content: "88." }, ...chat("Is the locker code new?")];
  const third = await memory.prepare(next, { ...options, state: second.state });
  expect(third.recalled.text).toContain("(today is 11 June 2025)");

  await memory.record(first.messages, ann);
  expect(await texts()).toEqual(["The locker code is 88", "What is the locker code?"]);
});

test("a zone that does not exist is refused, with an example of one that does", async () => {
  const wrong = { timeZone: "Pacific Time" };
  const error = {
    code: "INVALID_INPUT",
    field: "options.timeZone",
    message: expect.stringContaining("America/Denver"),
  };
  await expect(open(wrong)).rejects.toMatchObject(error);
  const { memory } = await open();
  await expect(memory.add({ text: "x" }, { user, ...wrong })).rejects.toMatchObject(error);
  await expect(memory.recall("x", { user, budget: 9, ...wrong })).rejects.toMatchObject(error);
  await expect(memory.prepare(chat("x"), { ...ann, budget: 99, ...wrong })).rejects.toMatchObject(error);
});
