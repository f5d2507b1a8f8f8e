// Whole chats against providers that cache only at markers, and that check the signature of each thinking block.
import { anthropicMessages, packHistory } from "agent-memlab/history";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dialect, human, reply, system, words } from "../../../history/test/dialects.ts";
import { promptCache, refusals, signedThinking } from "../../../history/test/mock-providers.ts";
import { open } from "./chat.ts";

const where = { user: "ann", session: "s1" };

async function withLockers() {
  const { memory } = await open();
  await memory.add(
    Array.from({ length: 30 }, (_, n) => ({ text: `Locker ${n} opens with ${7000 + n}.` })),
    { user: "ann" },
  );
  return memory;
}

describe.each([
  ["anthropicMessages", 20],
  ["openaiChat", 0],
  ["openaiResponses", 0],
])("thirty turns in %s, each with another block", (name, lookBack) => {
  async function play({ keepsState = true, ...options }) {
    const [memory, { format, write }, send] = [await withLockers(), dialect(name), promptCache({ lookBack })];
    const [events, turns] = [[system("Be brief.")], []];
    for (let n = 0; n < 30; n++) {
      events.push(human(`How does locker ${n} open?`));
      const state = keepsState ? turns.at(-1)?.state : undefined;
      const turn = await memory.prepare(write(events), { ...where, format, budget: 8000, state, ...options });
      expect(turn.recalled.text).toContain(String(7000 + n));
      turns.push({ ...turn, ...send(turn.messages) });
      events.push(reply(`With its code. ${words(20)}`));
    }
    return turns.slice(1);
  }

  test.each([true, false])("read all but the last two exchanges from the cache (state: %s)", async (keepsState) => {
    const turns = await play({ cache: true, keepsState });
    // The second turn finds only a system prompt, since the first message lost its block.
    expect(turns.slice(1).filter(({ read, unread }) => read > 0 && unread <= 5)).toHaveLength(28);
    expect(turns.slice(1).filter(({ prefixChanged }) => prefixChanged)).toEqual([]);
  });

  test("say that the prefix changed when there are no markers", async () => {
    expect((await play({})).filter(({ prefixChanged, read }) => prefixChanged && read === 0)).toHaveLength(29);
  });
});

/** Plays turns of so many tool steps each, and gives every request with the reasons for refusing it. */
async function toolLoops(pack, { turns, thinksEvery = 1, keepsState = true }) {
  const [history, requests] = [[], []];
  for (const [turn, steps] of turns.entries()) {
    history.push({ role: "user", content: `Look in locker ${turn}.` });
    for (let step = 0; step <= steps; step++) {
      const request = await pack(history, keepsState ? structuredClone(requests.at(-1)?.state) : undefined);
      requests.push({ ...request, refusals: refusals(request) });
      const id = `t${turn}s${step}`;
      const thinking = step % thinksEvery === 0 ? [signedThinking(request.messages, id)] : [];
      const isLast = step === steps;
      const said = isLast ? { type: "text", text: words(60) } : { type: "tool_use", id, name: "look", input: {} };
      history.push({ role: "assistant", content: [...thinking, said] });
      const result = { type: "tool_result", tool_use_id: id, content: words(250, id) };
      if (!isLast) history.push({ role: "user", content: [result] });
    }
  }
  return requests;
}

describe.each(["packHistory", "prepare"])("thinking through %s", (method) => {
  async function packer(options) {
    const memory = await withLockers();
    const settings = { format: anthropicMessages, budget: 6000, ...options };
    return (history, state) =>
      method === "prepare"
        ? memory.prepare(history, { ...where, ...settings, state })
        : packHistory(history, { ...settings, state });
  }

  test.each([
    ["that opens the chat", [30], 1],
    ["that thinks only at its start", [30], 100],
    ["after some talk", [0, 0, 0, 30], 1],
    ["after another", [30, 30], 1],
  ])("a loop of thirty steps %s is evicted from, and needs no setting", async (_, turns, thinksEvery) => {
    const requests = await toolLoops(await packer({ cache: true }), { turns, thinksEvery });
    expect(requests.at(-1).dropped.length).toBeGreaterThan(30);
    expect(requests.flatMap(({ refusals, blockBinding }) => blockBinding ?? refusals)).toEqual([]);
  });

  test("a loop that has to evict the talk before it names the setting, and only then", async () => {
    const requests = await toolLoops(await packer(), { turns: [...Array(45).fill(0), 30] });
    expect(requests.flatMap(({ refusals }) => refusals)).toEqual([]);
    const told = requests.filter(({ blockBinding }) => blockBinding);
    expect(told.length).toBeGreaterThan(0);
    for (const { messages } of told) expect(refusals({ messages })).toEqual(["stale: t45s0"]);
  });

  test("no request of any chat is refused, or over budget", async () => {
    const chats = fc.record({
      turns: fc.array(fc.integer({ min: 0, max: 12 }), { minLength: 1, maxLength: 5 }),
      thinksEvery: fc.integer({ min: 1, max: 4 }),
      budget: fc.integer({ min: 1000, max: 9000 }),
      cache: fc.boolean(),
    });
    const holds = async ({ budget, cache, ...chat }) => {
      const requests = await toolLoops(await packer({ budget, cache }), chat);
      expect(requests.flatMap(({ refusals, tokens }) => (tokens > budget ? "over budget" : refusals))).toEqual([]);
    };
    await fc.assert(fc.asyncProperty(chats, holds), { seed: 11, numRuns: 40 });
  });

  test("no request is refused without a state either", async () => {
    const requests = await toolLoops(await packer(), { turns: [2, 0, 30, 3], keepsState: false });
    expect(requests.flatMap(({ refusals }) => refusals)).toEqual([]);
  });
});
