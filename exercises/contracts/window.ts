import assert from "node:assert/strict";
import { openaiChat, packHistory } from "agent-memlab/history";
import type { Contract } from "../../packages/core/test/contract.ts";

type Message = { role: string; content: string | null; tool_calls?: { id: string }[]; tool_call_id?: string };
type KeepRecent = (messages: Message[], budget: number) => Message[] | Promise<Message[]>;

function turnAbout(city: string): Message[] {
  const calls = ["weather", "trains"].map((name) => ({
    id: `${name}-${city}`,
    type: "function",
    function: { name, arguments: JSON.stringify({ city }) },
  }));
  return [
    { role: "user", content: `Is tomorrow a good day for ${city}?` },
    { role: "assistant", content: null, tool_calls: calls },
    ...calls.map(({ id }) => ({ role: "tool", tool_call_id: id, content: `All is well with ${id} tomorrow.` })),
    { role: "assistant", content: `Yes, go to ${city}.` },
  ];
}

const chat: Message[] = [
  { role: "system", content: "You plan trips briefly." },
  ...["Tartu", "Riga", "Turku"].flatMap(turnAbout),
  { role: "user", content: "Which would you choose?" },
];

/** Faults at a cut show only at some budgets, so every one is tried. */
async function sweep(keepRecent: KeepRecent, check: (kept: Message[], budget: number) => unknown): Promise<void> {
  for (let budget = 40; budget <= 600; budget++) await check(await keepRecent(chat, budget), budget);
}

export const windowContract: Contract<KeepRecent> = {
  "a tool call and its results stay or go together": (keepRecent) =>
    sweep(keepRecent, (kept, budget) => {
      const calls = kept.flatMap(({ tool_calls = [] }) => tool_calls.map(({ id }) => id));
      const results = kept.flatMap(({ tool_call_id }) => tool_call_id ?? []);
      assert.deepEqual(
        results,
        calls,
        `At a budget of ${budget}, the results do not match the calls. Providers refuse that.`,
      );
    }),

  "the system prompt stays, and then an unbroken run from a user message to the end": (keepRecent) =>
    sweep(keepRecent, ([first, ...run], budget) => {
      assert.equal(first?.role, "system", `At a budget of ${budget}, the system prompt is gone. Pay for it first.`);
      assert.equal(run[0]?.role, "user", `At a budget of ${budget}, the window opens on an answer to nothing.`);
      assert.deepEqual(
        run,
        chat.slice(-run.length),
        `At a budget of ${budget}, a gap makes a chat that never happened.`,
      );
    }),

  "the window fits the budget": (keepRecent) =>
    sweep(keepRecent, async (kept, budget) => {
      const { tokens } = await packHistory(kept, { budget: 10_000, format: openaiChat });
      assert.ok(tokens <= budget, `The window costs ${tokens} of ${budget} allowed. The system prompt counts too.`);
    }),

  async "with room for everything, nothing goes"(keepRecent) {
    assert.equal((await keepRecent(chat, 10_000)).length, chat.length, "Keep as many turns as fit, not only the last.");
  },
};
