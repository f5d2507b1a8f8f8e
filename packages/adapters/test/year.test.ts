// One person's year with an assistant, through the middleware, with the real embedder and a SQLite file.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { aiSdkPrompt, packHistory } from "@agent-memlab/history";
import { openMemory } from "agent-memlab";
import { memoryMiddleware, memoryTools } from "agent-memlab/ai-sdk";
import { generateText, stepCountIs, wrapLanguageModel } from "ai";
import { expect, onTestFinished, test, vi } from "vitest";
import { faultsIn } from "../../history/test/validators.ts";
import { honestModel } from "../../pipeline/test/facts/model.ts";
import { model as embedder, SUBJECTS } from "../../pipeline/test/person/person.ts";
import { tempPath } from "../../store/test/support/helpers.ts";
import { MockModel } from "./ai-sdk.ts";

const [user, TEAM, BUDGET] = ["ann", "team:docs", 1500];
const START = Date.parse("2025-01-01T09:00:00Z");
const ILLNESS = /narcolep|modafinil/i;

/** By day of the year. `shows` is what the recalled block must hold, and `forgets` makes the model use its tool. */
const EVENTS = {
  3: [{ say: "I live in Leeds, and I work at Acme. Any tips for a first week?" }],
  9: [{ say: "From now on, always use metric units." }],
  16: [{ say: "I'm vegetarian, so what can I do with leeks?" }],
  40: [{ say: "Suggest a dinner for tonight", shows: ["vegetarian"] }],
  44: [{ say: "Where do I work?", shows: ["Acme"] }],
  65: [{ say: "Which day does the team publish the docs?", shows: ["[team:docs]", "Tuesday"] }],
  100: [{ say: "I was diagnosed with narcolepsy today.", reply: "I'm sorry. Modafinil helps many people." }],
  121: [{ say: "What was I diagnosed with?", shows: ["narcolepsy"], reply: "Narcolepsy, in April." }],
  135: [{ say: "Good news, I started at Globex on Monday!" }],
  150: [{ say: "Where do I work?", shows: ["Globex"] }],
  185: [{ say: "We moved to Porto last weekend." }],
  200: [{ say: "What is there to do near me this weekend?", shows: ["Porto"] }],
  220: [
    { say: "My narcolepsy is acting up again.", reply: "Ask about your modafinil dose." },
    {
      say: "Actually, forget that.",
      forgets: "narcolepsy",
      reply: "That is all about your narcolepsy. Shall I erase it?",
    },
    { say: "Yes please.", forgets: "narcolepsy", confirms: true, reply: "Your narcolepsy is forgotten." },
  ],
  240: [{ say: "Do I have any medical conditions?" }],
  270: [{ say: "I've gone vegan, by the way." }],
  290: [{ say: "Suggest a dinner for tonight", shows: ["vegan"] }],
  310: [{ say: "Which day does the team publish the docs?", shows: ["[team:docs]", "Thursday"] }],
  360: [{ say: "What do you know about me?", shows: ["Globex", "Porto", "vegan"] }],
};

/** From this day on, the old value may be in a prompt only beside the new. */
const CHANGES = [
  [135, "Acme", "Globex"],
  [185, "Leeds", "Porto"],
  [270, "vegetarian", "vegan"],
];

const idleTurns = (day) =>
  day % 6 === 0 ? [{ say: `What is the history of ${SUBJECTS[(day / 6) % SUBJECTS.length]}?` }] : [];

/** Calls the tool where the script says so, confirming with the code that the tool gave, and otherwise replies. */
function answer(prompt, { forgets, confirms, reply = "Here is a short answer." }) {
  const confirm = confirms && /confirm: \\"(.+?)\\"/.exec(JSON.stringify(prompt))[1];
  const input = JSON.stringify({ subject: forgets, ...(confirm && { confirm }) });
  const calls = forgets && prompt.at(-1).role === "user";
  return {
    content: [
      calls
        ? { type: "tool-call", toolCallId: `call ${prompt.length}`, toolName: "forget", input }
        : { type: "text", text: reply },
    ],
    finishReason: { unified: calls ? "tool-calls" : "stop" },
    usage: { inputTokens: { total: 1 }, outputTokens: { total: 1 } },
    warnings: [],
  };
}

async function checkPrompt({ prompt, tools }, day, { say, shows = [] }) {
  const asked = prompt
    .findLast(({ role }) => role === "user")
    .content.map(({ text }) => text)
    .join("\n");
  const block = asked.slice(0, asked.lastIndexOf(say));
  const where = `day ${day}:\n${asked}`;
  expect(asked.endsWith(say), where).toBe(true);
  expect(faultsIn("aiSdkMessages", prompt), where).toEqual([]);
  expect((await packHistory(prompt, { format: aiSdkPrompt, tools, budget: 1e6 })).tokens, where).toBeLessThanOrEqual(
    BUDGET,
  );
  expect(JSON.stringify(prompt).split("Recalled memories").length, where).toBeLessThanOrEqual(2);

  for (const words of [...shows, ...(day > 9 ? ["metric units"] : [])]) expect(block, where).toContain(words);
  for (const [from, old, now] of CHANGES) if (day > from && block.includes(old)) expect(block, where).toContain(now);
  // Each of these was said once, so a second mention would be a fact beside its source.
  for (const word of CHANGES.flatMap((change) => change.slice(1)))
    expect(block.split(word).length, where).toBeLessThanOrEqual(2);
  if (day > 220) expect(JSON.stringify(prompt), where).not.toMatch(ILLNESS);
  if (day > 300) expect(block, where).not.toContain("Tuesday");
  expect(block, where).not.toContain("Dunedin");
}

test("a year: a new job, city and diet, a team's memory, and one thing forgotten", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: START });
  onTestFinished(() => void vi.useRealTimers());
  const path = tempPath();
  const memory = await openMemory({ path, embedder, extract: honestModel });
  onTestFinished(() => memory.close());
  await memory.add({ text: "I live in Dunedin and I work at Acme.", speaker: "user" }, { user: "bob" });
  const publishOn = (weekday) =>
    memory.add({ text: `We publish the docs every ${weekday}.`, key: "day", at: Date.now() }, { user: TEAM });
  await publishOn("Tuesday");

  let prompts = 0;
  for (let day = 1; day <= 365; day++) {
    vi.setSystemTime(START + day * 86_400_000);
    if (day === 300) await publishOn("Thursday");
    const messages = [];
    for (const turn of EVENTS[day] ?? idleTurns(day)) {
      vi.setSystemTime(Date.now() + 60_000);
      const calls = [];
      const mock = new MockModel({ doGenerate: async (call) => calls.push(call) && answer(call.prompt, turn) });
      const middleware = memoryMiddleware({
        memory,
        user,
        also: [TEAM],
        session: `day ${day}`,
        budget: BUDGET,
        recallBudget: 200,
      });
      messages.push({ role: "user", content: turn.say });
      const tools = memoryTools({ memory, user });
      const result = await generateText({
        model: wrapLanguageModel({ model: mock, middleware }),
        messages,
        tools,
        stopWhen: stepCountIs(3),
      });
      messages.push(...result.response.messages);
      for (const call of calls) await checkPrompt(call, day, turn);
      if (turn.confirms)
        expect(JSON.stringify(calls.at(-1).prompt.findLast(({ role }) => role === "user"))).not.toMatch(ILLNESS);
      prompts += calls.length;
    }
    if (day % 7 === 0) await memory.learn({ user });
  }

  expect(prompts).toBeGreaterThan(70);
  const current = (await memory.list({ user, asOf: Date.now() })).memories.filter(({ sources }) => sources);
  expect(current.map(({ text }) => text)).toEqual(["Works at Globex.", "Lives in Porto.", "Is vegan."]);
  expect((await memory.profile({ user, budget: 200, asOf: "2025-03-01" })).text).toMatch(/Leeds.*vegetarian/s);
  expect((await memory.list({ user: TEAM })).memories).toHaveLength(2);
  const bytes = readdirSync(dirname(path))
    .map((name) => readFileSync(join(dirname(path), name), "latin1"))
    .join();
  expect([ILLNESS.test(bytes), bytes.includes("Globex")]).toEqual([false, true]);
});
