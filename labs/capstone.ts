// An agent's memory, from the first import to a forgotten fact: npx tsx labs/capstone.ts
import { openMemory } from "agent-memlab";
import { openaiChat, packHistory } from "agent-memlab/history";
import { NOW, turns } from "./support/conversation.ts";
import { fenced, section, table, yesNo } from "./support/print.ts";
import { embedder } from "./support/vectors.ts";

type Message = { role: "system" | "user" | "assistant"; content: string };

const BUDGET = 240;
const user = "priya";

const memory = await openMemory({ path: ":memory:", embedder });
await memory.add(turns, { user });
await memory.add({ text: "Priya is badly allergic to peanuts", pinned: true }, { user });

// The replies are scripted. With a model, each would be its answer to `turn.messages`.
const script = [
  ["My hotel booking in Kochi is KX-2291. Hold on to that for me.", "I have it."],
  [
    "Draft a note asking my neighbour to water the garden.",
    "Hello! I am away for ten days in October. Could you water the garden twice a week? The can is by the shed. Thank you so much.",
  ],
  [
    "Make it warmer, and mention the holes.",
    "Hello, dear neighbour! While I am away, would you be an angel and water the garden twice a week? Do mind the holes, which are the work of the dog.",
  ],
  [
    "What should I write in the card?",
    "Try this: Wishing you both a long life of small jokes, shared meals and arguments about the thermostat. With all my love, Priya.",
  ],
  [
    "Now a packing list for a wedding somewhere hot.",
    "Two light outfits for the ceremonies, sandals, a shawl, sun cream, insect repellent, an adapter, your medicines and a present.",
  ],
  ["What is my hotel booking and what did my parents send?", "KX-2291, and your grandmother's veena."],
] as const;

const chat = { user, session: "today", format: openaiChat };
const messages: Message[] = [{ role: "system", content: "You are Priya's assistant." }];
const rows = [];
let last: Awaited<ReturnType<typeof memory.prepare<Message>>> | undefined;
for (const [said, reply] of script) {
  messages.push({ role: "user", content: said });
  last = await memory.prepare(messages, { ...chat, budget: BUDGET, recallBudget: 120, now: NOW, state: last?.state });
  const { tokens: whole } = await packHistory(messages, { budget: 100_000, format: openaiChat });
  rows.push([rows.length + 1, whole, messages.length - last.messages.length, yesNo(last.tokens <= BUDGET)]);

  messages.push({ role: "assistant", content: reply });
  await memory.record(messages, chat);
}

// `record` dates each turn by the clock, and every run must print the same.
const request = last!.messages
  .map(({ role, content }) => `[${role}]\n${content}`)
  .join("\n\n")
  .replace(/^\d+ \w+ \d{4}$/gm, (date) => (new Date(date) > new Date(NOW) ? "(today's date)" : date));
section(
  "A chat",
  table(["Turn", "Tokens in the whole chat", "Messages out of the window", `Request within ${BUDGET}`], rows),
  "The last request:",
  fenced(request),
);

async function employers(options: { user: string; asOf?: string }): Promise<string> {
  const { text } = await memory.recall("Where does Priya work?", { ...options, budget: 200, now: NOW });
  return ["Northwind", "Calico"].filter((name) => text.includes(name)).join(", ") || "none";
}

const guarantees = [
  ["today", await employers({ user })],
  ["as of February", await employers({ user, asOf: "2025-02-01" })],
  ["by another user", await employers({ user: "Priya" })],
];
await memory.forget({ user, ids: ["s3-3"] });
guarantees.push(["after forgetting the turn about Calico", await employers({ user })]);
section("The store's promises", table(['"Where does Priya work?", asked', "Employer in the context"], guarantees));

await memory.close();
