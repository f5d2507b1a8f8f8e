// What `learn` makes of the invented chats in facts/chats.json, with one model's replies.
//   npx tsx bench/facts.ts NAME                    replays facts/NAME/replies.json
//   npx tsx bench/facts.ts NAME --url URL          asks an OpenAI-compatible server, with facts/NAME/request.json, for those it lacks
//   npx tsx bench/facts.ts NAME --prompts FOLDER   writes each prompt that lacks a reply there, and reads ID.reply back
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { digest, messageOf } from "@agent-memlab/core";
import { textTable } from "@agent-memlab/eval";
import { type Extract, type LearnResult, type Memory, openMemory } from "agent-memlab";
import OpenAI from "openai";

type Turn = { speaker: string; text: string; facts?: string[] };
type Person = { user: string; chats: { at: string; turns: Turn[] }[] };
/** By a kept fact's source and text: which of its turn's labelled facts it states, by their places, or "wrong". */
type Labels = Record<string, number[] | "wrong">;
type Request = { model: string };
type Outcome = LearnResult & { kept: Memory[]; wanted: Map<string, string> };

const text = { type: "string" } as const;
const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { url: text, prompts: text, "turns-per-call": text },
});
const folder = join("bench/facts", positionals[0] ?? "capable");
const readJson = <T>(file: string): T => JSON.parse(existsSync(file) ? readFileSync(file, "utf8") : "{}");
const { people } = readJson<{ people: Person[] }>("bench/facts/chats.json");
const saved = readJson<{ turnsPerCall?: number; replies?: Record<string, string> }>(join(folder, "replies.json"));
const { replies = {}, turnsPerCall = Number(flags["turns-per-call"] ?? 20) } = saved;
const labels = readJson<Labels>(join(folder, "labels.json"));
const HELD_OUT_FROM = 4;

const askModel: Extract = async (prompt, options) => {
  if (flags.url) {
    const client = new OpenAI({ baseURL: flags.url, apiKey: process.env.MEMLAB_LLM_KEY ?? "none" });
    const messages = [{ role: "user" as const, content: prompt }];
    const { choices } = await client.chat.completions.create(
      { ...readJson<Request>(join(folder, "request.json")), messages },
      options,
    );
    return choices[0]?.message.content ?? "";
  }
  if (!flags.prompts) throw new Error("No reply to this prompt is saved. Pass --url or --prompts");
  const file = join(flags.prompts, digest(prompt));
  if (existsSync(`${file}.reply`)) return readFileSync(`${file}.reply`, "utf8");
  writeFileSync(`${file}.prompt`, prompt);
  throw new Error(`Answer ${file}.prompt, and run this again`);
};

function save(replies: Record<string, string>): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "replies.json"), `${JSON.stringify({ turnsPerCall, replies }, null, 2)}\n`);
}

const used: Record<string, string> = {};
const extract: Extract = async (prompt, options) => {
  const id = digest(prompt);
  if (replies[id] === undefined) save(Object.assign(replies, { [id]: await askModel(prompt, options) }));
  used[id] = replies[id]!;
  return used[id];
};

async function learnOf({ user, chats }: Person): Promise<Outcome> {
  const turns = chats.flatMap(({ at, turns }, c) =>
    turns.map((turn, t) => ({ ...turn, id: `${user} ${c}.${t}`, session: `${c}`, at })),
  );
  const memory = await openMemory({ path: ":memory:", embedder: false, extract });
  try {
    await memory.add(
      turns.map(({ id, speaker, text, session, at }) => ({ id, speaker, text, session, at })),
      { user },
    );
    const result = await memory.learn({ user, turnsPerCall, timeoutMs: 1_800_000 });
    const kept = (await memory.list({ user })).memories.filter(({ sources }) => sources);
    const wanted = new Map(
      turns.flatMap(({ id, facts = [] }) => facts.map((fact, n) => [`${id} #${n}`, fact] as const)),
    );
    return { ...result, kept, wanted };
  } finally {
    await memory.close();
  }
}

const nameOf = ({ sources, text }: Memory): string => `${sources![0]!.id}: ${text}`;

function missedIn({ kept, wanted }: Outcome): string[] {
  const stated = kept.flatMap((fact) =>
    [labels[nameOf(fact)]].flat().map((place) => `${fact.sources![0]!.id} #${place}`),
  );
  return [...wanted].filter(([place]) => !stated.includes(place)).map((entry) => entry.join(" "));
}

function figuresOf(outcomes: readonly Outcome[]): Record<string, number> {
  const total = (of: (outcome: Outcome) => number): number => outcomes.reduce((sum, outcome) => sum + of(outcome), 0);
  const turns = total(({ turns, unread }) => turns + unread);
  return {
    "the person's turns": turns,
    "left unread": total(({ unread }) => unread),
    calls: total(({ calls }) => calls),
    kept: total(({ added }) => added),
    rejected: total(({ rejected }) => rejected),
    "kept, and wrong": total(({ kept }) => kept.filter((fact) => labels[nameOf(fact)] === "wrong").length),
    "labelled facts": total(({ wanted }) => wanted.size),
    missed: total((outcome) => missedIn(outcome).length),
    "prompt tokens a turn": Math.round(total(({ tokens }) => tokens.prompts) / turns),
    "reply tokens a turn": Math.round(total(({ tokens }) => tokens.replies) / turns),
  };
}

const outcomes: Outcome[] = [];
for (const person of people) {
  await learnOf(person).then(
    (outcome) => outcomes.push(outcome),
    (error) => console.error(messageOf(error)),
  );
}
if (outcomes.length < people.length) process.exit(1);
save(used);

for (const { reason, source, text } of outcomes.flatMap(({ rejections }) => rejections))
  console.log(`rejected (${reason}) ${source}: ${text}`);
const unlabelled = outcomes.flatMap(({ kept }) => kept).filter((fact) => !labels[nameOf(fact)]);
for (const fact of unlabelled) console.log(`needs a label in ${folder}/labels.json: ${nameOf(fact)}`);
if (unlabelled.length > 0) process.exit(1);
for (const fact of outcomes.flatMap(missedIn)) console.log(`missed ${fact}`);
const [all, heldOut] = [figuresOf(outcomes), figuresOf(outcomes.slice(HELD_OUT_FROM))];
console.log(
  textTable([
    [folder, "all", "held out"],
    ...Object.keys(all).map((name) => [name, `${all[name]}`, `${heldOut[name]}`]),
  ]),
);
