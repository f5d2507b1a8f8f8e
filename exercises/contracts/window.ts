import { isDeepStrictEqual } from "node:util";
import { o200k } from "agent-memlab/format";
import { openaiChat, packHistory } from "agent-memlab/history";
import fc from "fast-check";
import type { Contract } from "../../packages/core/test/contract.ts";
import { arrayFrom, assertInputKept, assertSame, FailedExample, shown } from "../../packages/core/test/example.ts";

type Message = { role: string; content: string | null; tool_calls?: { id: string }[]; tool_call_id?: string };
type KeepRecent = (messages: Message[], budget: number) => Message[] | Promise<Message[]>;

const filler = (words: number): string => " so".repeat(words);
const system = (words = 0): Message => ({ role: "system", content: `You plan trips.${filler(words)}` });
const user = (words = 0): Message => ({ role: "user", content: `Where next?${filler(words)}` });
const reply = (words = 0): Message => ({ role: "assistant", content: `Try Tartu.${filler(words)}` });

/** An assistant's message that calls a tool once for each id, and then the results. */
function lookUp(ids: string[], words = 0): Message[] {
  const call = { name: "weather", arguments: JSON.stringify({ city: `Riga${filler(words)}` }) };
  const calls = ids.map((id) => ({ id, type: "function", function: call }));
  const results = ids.map((id) => ({ role: "tool", tool_call_id: id, content: "Sunny." }));
  return [{ role: "assistant", content: null, tool_calls: calls }, ...results];
}

/** The stub's prices. */
const priceOf = (messages: Message[]): number => messages.reduce((sum, one) => sum + o200k(JSON.stringify(one)), 0);
/** The real stage's, which are a little lower. A window may be as long as either allows. */
const chargeFor = async (messages: Message[]): Promise<number> =>
  (await packHistory(messages, { budget: 1_000_000, format: openaiChat })).tokens;

const labelOf = ({ role, tool_calls }: Message, place: number): string => `${place} ${tool_calls ? "call" : role}`;

function described(chat: Message[], budget: number): string {
  const priced = chat.slice(0, 12).map((message, place) => `${labelOf(message, place)} (${priceOf([message])})`);
  const more = chat.length > priced.length ? `, and ${chat.length - priced.length} more` : "";
  return `a budget of ${budget}, and these messages, each with its place and price:\n${priced.join(", ")}${more}`;
}

/** The system prompt, and then everything from `start` on. */
const from = (chat: Message[], start: number): Message[] =>
  chat.filter(({ role }, place) => role === "system" || place >= start);

/** With no budgets given, tries each at which one more message would fit, and each just too low for one more turn. */
async function assertWindows(keepRecent: KeepRecent, chat: Message[], advice: string, given?: number[]): Promise<void> {
  const starts = [...chat.keys()].filter((place) => chat[place]!.role === "user");
  const windows = await Promise.all(
    starts.map(async (start) => {
      const messages = from(chat, start);
      return { messages, price: priceOf(messages), charge: await chargeFor(messages) };
    }),
  );
  const edges = (): number[] => [
    ...windows.map(({ charge }) => charge - 1),
    ...chat.map((_, start) => priceOf(from(chat, start))),
  ];
  const budgets = given ?? edges().filter((budget) => budget >= windows.at(-1)!.price);

  for (const budget of new Set(budgets)) {
    const input = described(chat, budget);
    const copy = structuredClone(chat);
    const kept = arrayFrom(await keepRecent([...copy], budget), input, "messages", ({ role }) => role !== undefined);
    const required = windows.findIndex(({ price }) => price <= budget);
    const allowed = windows.filter(({ charge }, n) => n <= required && charge <= budget);
    if (allowed.some(({ messages }) => isDeepStrictEqual(messages, kept))) continue;

    const labels = (messages: readonly Message[], among: Message[]): string[] =>
      messages.map((message) =>
        among.includes(message) ? labelOf(message, among.indexOf(message)) : `a new ${message.role}`,
      );
    const expected = shown(labels(windows[required]!.messages, chat));
    throw new FailedExample({ given: input, expected, got: labels(kept, copy), advice });
  }
}

const size = fc.constantFrom(0, 5, 40, 150);
const turn = fc.record({
  asks: size,
  rounds: fc.array(fc.tuple(fc.integer({ min: 1, max: 3 }), size), { maxLength: 2 }),
  answers: fc.array(size, { minLength: 1, maxLength: 2 }),
});
const anyChat = fc.tuple(size, fc.array(turn, { minLength: 1, maxLength: 5 })).map(([prompt, turns]) => [
  system(prompt),
  ...turns.flatMap(({ asks, rounds, answers }, t) => [
    user(asks),
    ...rounds.flatMap(([calls, words], r) =>
      lookUp(
        Array.from({ length: calls }, (_, c) => `call-${t}-${r}-${c}`),
        words,
      ),
    ),
    ...answers.map((words) => reply(words)),
  ]),
]);

export const windowContract: Contract<KeepRecent> = {
  "the system prompt stays"(keepRecent) {
    const chat = [system(), user(40), reply(40), user()];
    const advice = "Keep the system prompt, once, and after it only the turns that fit.";
    return assertWindows(keepRecent, chat, advice, [priceOf(from(chat, 3))]);
  },

  async "with room for everything, nothing goes"(keepRecent) {
    const chat = [system(), user(), reply(), user(), reply(), user()];
    const advice = "Keep as many turns as fit, unchanged and in order. The budget may be spent to its last token.";
    await assertWindows(keepRecent, chat, advice, [1000, priceOf(chat)]);
    await assertWindows(keepRecent, [system(), user()], advice, [1000]);
  },

  "the window opens on a user message": (keepRecent) =>
    assertWindows(
      keepRecent,
      [system(), user(40), reply(), user(40), reply(), user()],
      "Keep the newest whole turns that fit. A reply without its question is an answer to nothing.",
    ),

  "a tool call and its results stay or go together": (keepRecent) =>
    assertWindows(
      keepRecent,
      [system(), user(40), ...lookUp(["a", "b"]), reply(), user()],
      "Cut only before a user message. Providers refuse a result without its call, and a call without its results.",
    ),

  "the system prompt is paid for": (keepRecent) =>
    assertWindows(
      keepRecent,
      [system(100), user(), reply(), user(), reply(), user()],
      "The turns have only the room that the system prompt leaves.",
    ),

  "a tool call is paid for": (keepRecent) =>
    assertWindows(
      keepRecent,
      [system(), user(), ...lookUp(["a"], 100), reply(), user()],
      "A call has no `content`, but its arguments cost tokens. Price whole messages, with priceOf.",
    ),

  "the run is unbroken": (keepRecent) =>
    assertWindows(
      keepRecent,
      [system(), user(), reply(), user(100), reply(), user()],
      "Stop at the first turn that does not fit. A gap makes a chat that never happened.",
      [100],
    ),

  "a chat may end in the middle of a turn": (keepRecent) =>
    assertWindows(
      keepRecent,
      [system(), user(40), reply(), user(), ...lookUp(["a"])],
      "The last turn runs from the last user message to the end, whatever it ends in.",
    ),

  "a chat may have no system prompt": (keepRecent) =>
    assertWindows(
      keepRecent,
      [user(40), reply(), user(), reply(), user()],
      "Keep the first message for its role, not for its place.",
    ),

  async "only the budget limits the window"(keepRecent) {
    const chat = [system(), ...Array.from({ length: 60 }, () => [user(), reply()]).flat()];
    const got = { messages: (await keepRecent([...chat], 10_000)).length };
    const advice = "Set no limit on the number of turns, and keep a message even if it repeats another.";
    assertSame({ given: described(chat, 10_000), expected: { messages: chat.length }, got, advice });
  },

  "the messages are left as they were": (keepRecent) =>
    assertInputKept([system(), user(40), reply(), user()], (chat) => keepRecent(chat, 40)),

  "any chat is cut at the oldest turn that fits"(keepRecent) {
    const advice = "Keep the system prompt, and then everything from the oldest user message at which it all fits.";
    const property = fc.asyncProperty(anyChat, (chat) => assertWindows(keepRecent, chat, advice));
    return fc.assert(property, { seed: 1, numRuns: 12 });
  },
};
