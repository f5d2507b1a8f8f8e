// How often the hook brings an earlier decision to a prompt that needs it, and what it spends on prompts that need none.
//   npx tsx bench/hook.ts
import { readFileSync } from "node:fs";
import { o200k, PROJECT_FIELD } from "@agent-memlab/core";
import { localEmbedder } from "@agent-memlab/embed";
import { openBriefing, openMemory } from "@agent-memlab/pipeline";
import { openSqliteStore } from "@agent-memlab/store";
import { figure, printTable } from "./speed/report.ts";

type Project = { decisions: [said: string, reply: string, prompt: string][]; chores: string[][]; unrelated: string[] };

const { decisions, chores, unrelated }: Project = JSON.parse(readFileSync("bench/hook/project.json", "utf8"));
const chat = { user: "me", session: "new", project: "/shop", budget: 600, longest: 10_000, end: 0 };

/** One chat a day: a decision between two chores. */
const turns = decisions.flatMap((decision, day) =>
  [chores[day % chores.length]!, decision, chores[(day + 7) % chores.length]!]
    .flatMap(([said, reply]) => [
      { speaker: "user", text: said! },
      { speaker: "assistant", text: reply! },
    ])
    .map((turn) => ({
      ...turn,
      session: `chat-${day}`,
      at: Date.UTC(2026, 0, 1 + day),
      metadata: { [PROJECT_FIELD]: chat.project },
    })),
);

const rows = [
  ["Embedder", `Decisions brought, of ${decisions.length}`, "Tokens a prompt", "Tokens an unrelated prompt"],
];
for (const embedder of [localEmbedder(), false] as const) {
  const store = await openSqliteStore({ path: ":memory:" });
  await (await openMemory({ store, embedder })).add(turns, { user: chat.user });
  const briefing = await openBriefing({ store, embedder });
  const opened = { ...chat, turns: async () => ({ turns: [] }) };
  const opening = await briefing.atStart(opened);
  await opening.markAsShown();
  const told = (prompts: string[]): Promise<string[]> =>
    Promise.all(prompts.map(async (prompt) => (await briefing.forPrompt(opened, prompt)).text));
  const meanTokens = (texts: string[]): string => figure(o200k(texts.join("")) / texts.length);

  const texts = await told(decisions.map(([, , prompt]) => prompt));
  const brought = decisions.filter(([said], n) => (opening.text + texts[n]).includes(said.split(". ")[0]!));
  rows.push([
    embedder ? "The default" : "None",
    String(brought.length),
    meanTokens(texts),
    meanTokens(await told(unrelated)),
  ]);
  if (embedder) await embedder.close?.();
  await store.close();
}
printTable(rows);
