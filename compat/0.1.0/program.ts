// Written against release 0.1.0, with an embedder, a store, a ranker and a strategy of its own. Never update it.
import assert from "node:assert/strict";
import { type Embedder, type Memlab, MemlabError, openMemory, type TurnState } from "agent-memlab";
import { pack } from "agent-memlab/assemble";
import { defaultLayout, roughTokens } from "agent-memlab/format";
import { type HistoryFormat, openaiChat, packHistory, type Strategy } from "agent-memlab/history";
import { bm25Ranker, decompose, interleave, type Rank } from "agent-memlab/retrieve";
import { arrayStore } from "./array-store.ts";

const TOPICS = [/work|joined|employer/i, /eat|gluten/i, /dentist/i, /locker/i, /./];

export const embedder: Embedder = {
  id: "topics",
  embed: async (texts) => texts.map((text) => TOPICS.map((topic) => Number(topic.test(text)))),
};

const nearestFirst: Rank = async (queries, corpus) => {
  const vectors = queries.map(({ vector }) => vector!);
  const { nearest } = await corpus.search({ terms: [], vectors, slices: [], limit: 1 });
  const lists = nearest.map(async (refs, i) =>
    (await corpus.around(refs, 0)).map(({ memory }) => ({ memory, query: queries[i]!.text, score: 1 })),
  );
  return Promise.all(lists);
};

const onlyPins: Strategy = {
  choose: ({ steps }) => ({ evicted: new Map(steps.filter((step) => !step.pinned).map((step) => [step, "no-room"])) }),
};

type Line = { who: "me" | "bot"; says: string };

const lines: HistoryFormat = {
  name: "lines",
  shape: "{ who, says }",
  rules: { results: "anywhere" },
  recognises: (message) => "says" in message,
  read: (raw) => ({
    role: raw.who === "me" ? "human" : "assistant",
    parts: [{ kind: "text", raw, texts: [raw.says], media: [] }],
  }),
  withParts: (_message, parts) => parts[0]!,
  withResultText: () => undefined,
  withPreface: (message, text) => ({ ...message, says: `${text}\n\n${message.says}` }),
  humanMessage: (says) => ({ who: "me", says }),
};

const user = "priya";
const chat = (...texts: string[]): { role: string; content: string }[] =>
  texts.map((content, i) => ({ role: i % 2 ? "assistant" : "user", content }));

async function useFacts(memory: Memlab): Promise<void> {
  const facts = [
    { text: "I work at Tern Logistics", at: "2024-01-08", key: "employer" },
    { text: "I joined Calico Systems", at: "2025-03-02", key: "employer" },
    { text: "I cannot have gluten", at: new Date("2025-04-18"), metadata: { source: "form" } },
    { text: "Answer in British English", pinned: true },
  ];
  assert.equal((await memory.add(facts, { user })).length, 4);

  const { text, tokens } = await memory.recall("Where do I work and what can I not eat?", { user, budget: 80 });
  for (const wanted of [/Calico/, /gluten/, /British/]) assert.match(text, wanted);
  assert.doesNotMatch(text, /Tern/);
  assert.ok(tokens <= 80);
  assert.match((await memory.recall("Where do I work?", { user, budget: 80, asOf: "2024-06-01" })).text, /Tern/);

  assert.equal(await memory.forget({ user, key: "employer" }), 2);
  assert.equal((await memory.list({ user })).memories.length, 2);
  const isRefusal = (error: unknown): boolean => error instanceof MemlabError && error.code === "INVALID_INPUT";
  await assert.rejects(memory.add({ text: " " }, { user }), isRefusal);
}

async function useChats(memory: Memlab): Promise<void> {
  const monday = { user, session: "monday", format: openaiChat };
  assert.deepEqual(await memory.record(chat("My dentist is Dr Okafor.", "Noted."), monday), { added: 2, removed: 0 });
  assert.deepEqual(await memory.record(chat("My dentist is Dr Okafor.", "Got it."), monday), { added: 1, removed: 1 });

  const asked: Line[] = [{ who: "me", says: "Who is my dentist?" }];
  const friday = { user, session: "friday", format: lines, budget: 400, strategy: onlyPins };
  const turn = await memory.prepare(asked, friday);
  assert.match(turn.messages[0]!.says, /Okafor[\s\S]*Who is my dentist\?$/);
  const state: TurnState = JSON.parse(JSON.stringify(turn.state));
  assert.deepEqual((await memory.prepare(asked, { ...friday, state })).messages, turn.messages);
}

async function useStages(): Promise<void> {
  const notes = ["Priya works at Calico", "Priya does not eat meat", "The office closes at six"];
  const search = bm25Ranker(notes.map((text, id) => ({ id: String(id), text })));
  const hits = interleave(decompose("Where does Priya work and what should she not eat?").map(search));
  const { text } = pack(hits, { budget: 30, layout: defaultLayout({ header: "", tokenizer: roughTokens }) });
  assert.match(text, /Calico[\s\S]*meat/);

  const history = chat("One", "1", "Two", "2", "Three");
  const packed = await packHistory(history, { budget: 100, format: openaiChat, strategy: onlyPins });
  assert.deepEqual(packed.messages, [history[4]]);
}

export async function main(): Promise<void> {
  for (const where of [() => ({ path: ":memory:" }), () => ({ store: arrayStore() })]) {
    for (const stages of [{}, { rank: nearestFirst }]) {
      const memory = await openMemory({ ...where(), embedder, ...stages });
      await useFacts(memory);
      await useChats(memory);
      await memory.close();
    }
  }
  await useStages();
}
