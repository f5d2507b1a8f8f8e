// What `memlab serve --demo` holds. All of it is invented, and the facts are written out, so no language model runs.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { NewMemory } from "@agent-memlab/core";
import type { Memlab } from "@agent-memlab/pipeline";

/** Beside the built server, or in the checkout whose source is running. */
const PLACES = ["./demo-conversation.jsonl", "../../../examples/conversation.jsonl"];

/** The key, the fact, the turn that it cites, and the quote. */
const FACTS = [
  ["Priya/allergy", "Is badly allergic to peanuts and groundnut oil.", "s2-2", "I'm badly allergic"],
  ["Priya/commute", "Cycles to work along the canal.", "s3-9", "Twenty minutes along the canal on my bike"],
  ["Priya/pet", "Has a retired racing greyhound.", "s4-3", "I adopted a greyhound"],
  ["Priya/commute", "Takes the 8:12 train to work.", "s7-9", "I take the 8:12 train"],
  ["Priya/coffee", "Has given up coffee, and drinks rooibos.", "s8-5", "I've given up coffee"],
  ["Tomas/business", "Runs a café called Second Rise.", "s7-10", "Second Rise opens on the fifth of July"],
] as const;

/** A second user, who talks to an assistant. Each chat has its start, and turns that begin with the user's. */
const CHATS = [
  ["2025-03-05T05:10:00Z", "From now on, always give me weights in grams.", "I will."],
  [
    "2025-04-02T04:40:00Z",
    "I run a bakery in Leeds. Why do my Saturday loaves burn?",
    "A full oven holds more heat. Try it 15 degrees cooler.",
  ],
  [
    "2025-06-10T05:00:00Z",
    "My best friend is allergic to peanuts. What can replace them in granola?",
    "Toasted pumpkin seeds, weight for weight.",
  ],
] as const;

const QUESTIONS = new Map([
  [
    "priya",
    [
      "Where does Priya work, and what should she not eat?",
      "What is the dog called?",
      "How does Priya get to work?",
      "What happened in May 2025?",
    ],
  ],
  ["tomas", ["What did I put in the granola?", "Why were the loaves burning?"]],
]);

/** Of each user's standing instruction. */
const RULE_ID = "demo-rule";

async function fillPriya(memory: Memlab, user: string): Promise<void> {
  const file = PLACES.map((place) => new URL(place, import.meta.url)).find((url) => existsSync(url))!;
  await memory.import(fileURLToPath(file), { user });
  const facts = FACTS.map(async ([key, text, id, quote]): Promise<NewMemory> => {
    const { speaker, at } = (await memory.get(id, { user }))!;
    return { id: `fact-${id}`, key, text, speaker, at, sources: [{ id, quote }] };
  });
  const instruction = { id: RULE_ID, text: "Always keep your answers short.", at: "2025-01-11T09:00:00Z" };
  const pin = { id: "demo-pin", text: "Priya likes to be called Pri.", pinned: true, storedAt: instruction.at };
  await memory.add([...(await Promise.all(facts)), instruction, pin], { user });
}

export async function fillDemo(memory: Memlab): Promise<void> {
  await fillPriya(memory, "priya");
  const turns = CHATS.flatMap(([at, ...texts], chat) =>
    texts.map((text, turn) => ({
      id: chat + turn === 0 ? RULE_ID : `demo-${chat}-${turn}`,
      text,
      at,
      session: `chat-${chat + 1}`,
      speaker: turn % 2 ? "assistant" : "user",
    })),
  );
  await memory.add(turns, { user: "tomas" });
}

/** None for a real user who happens to have one of the demo's names. */
export async function demoQuestions(memory: Memlab, user: string): Promise<string[] | undefined> {
  const questions = QUESTIONS.get(user);
  return questions && (await memory.get(RULE_ID, { user })) ? questions : undefined;
}
