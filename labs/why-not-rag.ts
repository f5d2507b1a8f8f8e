// Plain RAG beside memlab, on a handbook and then on a life: npx tsx labs/why-not-rag.ts
import { openMemory } from "agent-memlab";
import { o200k } from "agent-memlab/format";
import { openaiChat, packHistory } from "agent-memlab/history";
import { indexTerms } from "agent-memlab/retrieve";
import fixture from "./fixtures/why-not-rag.json" with { type: "json" };
import { NOW, type Question, questions, spoken, turnCalled, turns } from "./support/conversation.ts";
import { chunksOf, retrieve } from "./support/plain-rag.ts";
import { fenced, section, table, yesNo } from "./support/print.ts";
import { embedder } from "./support/vectors.ts";

/** Gives a context, and the ids of what is in it. */
type System = (question: string, budget: number) => Promise<{ text: string; ids: string[] }>;

const BUDGET = 200;
const SMALL_BUDGET = 70;

const memory = await openMemory({ path: ":memory:", embedder });

const memlabFor =
  (user: string): System =>
  async (question, budget) => {
    const { text, kept } = await memory.recall(question, { user, budget, now: NOW });
    return { text, ids: kept.map((hit) => hit.memory.id) };
  };

const ragOver =
  (...cut: Parameters<typeof chunksOf>): System =>
  (question, budget) =>
    retrieve(chunksOf(...cut), question, budget);

async function score(system: System, asked: readonly Question[], budget: number): Promise<string> {
  let found = 0;
  for (const { text, evidence } of asked) found += Number((await system(text, budget)).ids.includes(evidence[0]!));
  return `${found} of ${asked.length}`;
}

const rules = fixture.handbook.map(({ id, text }) => ({ id, text }));
const aboutRules = fixture.handbook.map(({ id, question }) => ({ category: "rule", text: question, evidence: [id] }));
await memory.add(rules, { user: "handbook" });
section(
  "A handbook",
  table(
    [`Evidence found in ${SMALL_BUDGET} tokens`, "plain RAG", "memlab"],
    [
      [
        "handbook",
        await score(ragOver(rules, 1), aboutRules, SMALL_BUDGET),
        await score(memlabFor("handbook"), aboutRules, SMALL_BUDGET),
      ],
    ],
  ),
);

await memory.add(turns, { user: "priya" });
const [rag, ragInPairs, memlab] = [ragOver(turns, 1), ragOver(turns, 2), memlabFor("priya")];
const systems = {
  "RAG, 1 turn a chunk": rag,
  "RAG, 2 turns": ragInPairs,
  "RAG, 3 turns": ragOver(turns, 3),
  memlab,
};
const all = [...questions, ...fixture.questions];
const ofKind = (kind: string): Question[] => all.filter(({ category }) => kind === "all" || category === kind);
const byKind = [];
for (const kind of [...new Set(all.map(({ category }) => category)), "all"]) {
  const scores = Object.values(systems).map((system) => score(system, ofKind(kind), BUDGET));
  byKind.push([kind, ofKind(kind)[0]!.text, ...(await Promise.all(scores))]);
}
byKind.at(-1)![1] = "";
section(
  "A life",
  `The conversation has ${turns.length} turns, and takes ${o200k(turns.map(spoken).join("\n"))} tokens.`,
  table([`Evidence found in ${BUDGET} tokens`, "Such as", ...Object.keys(systems)], byKind),
);

const key = "Who has Priya's spare key?";
section(
  "Neighbours",
  `Plain RAG, in ${SMALL_BUDGET} tokens:`,
  fenced((await rag(key, SMALL_BUDGET)).text),
  "memlab:",
  fenced((await memlab(key, SMALL_BUDGET)).text),
);

const changes = [
  ["Where does Priya live?", "s1-14", "s7-3"],
  ["Does Priya cycle or take the train?", "s3-9", "s7-9"],
] as const;
const versions = [];
for (const [question, old, current] of changes) {
  const held = async (system: System): Promise<string> => {
    const { ids } = await system(question, BUDGET);
    return [ids.includes(old) && "old", ids.includes(current) && "new"].filter(Boolean).join(" and ") || "neither";
  };
  versions.push([question, turnCalled(current).key ?? "none", await held(rag), await held(memlab)]);
}
section("Change", table(["Which version is in the context?", "Key", "plain RAG", "memlab"], versions));

const requests = [];
for (const { text, evidence } of ofKind("request")) {
  const needed = turnCalled(evidence[0]!);
  const shared = new Set(indexTerms(text).filter((term) => indexTerms(needed.text).includes(term)));
  const finds = async (system: System): Promise<string> => yesNo((await system(text, BUDGET)).ids.includes(needed.id));
  requests.push([text, needed.text, shared.size, await finds(ragInPairs), await finds(memlab)]);
}
section("Requests", table(["Request", "Needs", "Terms in common", "RAG, 2 turns", "memlab"], requests));

// Priya has put the same question to her assistant on three days, and each asking was stored.
const again = "How much is the rent?";
const days = ["2025-08-26", "2025-08-28", "2025-08-30"];
const withAskings = [...turns, ...days.map((at) => ({ id: at, at, session: at, speaker: "Priya", text: again }))];
await memory.add(withAskings, { user: "asks-again" });
const chat = { session: "today", format: openaiChat, now: NOW };
const inChat = { ...chat, user: "asks-again", budget: 1000, recallBudget: SMALL_BUDGET };
const contexts = {
  "plain RAG": await ragOver(withAskings, 1)(again, SMALL_BUDGET),
  "memlab, searching": await memlabFor("asks-again")(again, SMALL_BUDGET),
  "memlab, in a chat": (await memory.prepare([{ role: "user", content: again }], inChat)).recalled,
};
section(
  "Asking again",
  table(
    [`"${again}", in ${SMALL_BUDGET} tokens`, "Copies of the question", "The answer"],
    Object.entries(contexts).map(([name, { text }]) => [
      name,
      text.split(again).length - 1,
      yesNo(text.includes(turnCalled("s7-5").text)),
    ]),
  ),
);

const forAnotherUser = {
  "RAG, one index for everyone": ragOver([...turns, ...rules], 2),
  "RAG, an index for each user": ragOver(rules, 1),
  memlab: memlabFor("handbook"),
};
const leaks = [];
for (const [name, system] of Object.entries(forAnotherUser)) {
  leaks.push([name, yesNo((await system(key, BUDGET)).text.includes("Adeyemi"))]);
}
section("Isolation", table(["Another user asks who has the key", "Told"], leaks));

// A note that was made from the turn which names the neighbour. Both systems get it.
const note = { id: "note", text: "Mrs Adeyemi has Priya's spare key." };
await memory.add({ ...note, sources: [{ id: "s7-7", quote: "Mrs Adeyemi" }] }, { user: "priya" });
const chunks = chunksOf([...turns, note], 2);
const naming = (texts: readonly { text: string }[]): number =>
  texts.filter(({ text }) => text.includes("Adeyemi")).length;
const stored = async (user: string): Promise<number> => naming((await memory.list({ user, limit: 1000 })).memories);
const copies = [["at first", naming(chunks), await stored("priya")]];
await memory.forget({ user: "priya", ids: ["s7-7"] });
const left = chunks.filter(({ ids }) => !ids.includes("s7-7"));
copies.push(["once the turn is deleted", naming(left), await stored("priya")]);
section("Erasure", table(["Stored texts that name the neighbour", "RAG, 2 turns", "memlab"], copies));

// The latest turns stand in for a chat with an assistant.
const LIMIT = 400;
const question = "What is Priya allergic to?";
const requestSizes = [];
for (const length of [2, 10, 20]) {
  const earlier = turns.slice(-length).map(({ text }, i) => ({ role: i % 2 ? "assistant" : "user", content: text }));
  const asking = (content: string): typeof earlier => [...earlier, { role: "user", content }];
  const pasted = asking(`${(await rag(question, BUDGET)).text}\n\n${question}`);
  const plain = await packHistory(pasted, { budget: 100_000, format: openaiChat });
  const turn = await memory.prepare(asking(question), { ...chat, user: "priya", budget: LIMIT, recallBudget: BUDGET });
  requestSizes.push([length, plain.tokens, turn.tokens, length + 1 - turn.messages.length]);
}
section(
  "One budget",
  table(
    ["Earlier messages", "Tokens sent by plain RAG", `By memlab, limited to ${LIMIT}`, "Messages that memlab left out"],
    requestSizes,
  ),
);

await memory.close();
