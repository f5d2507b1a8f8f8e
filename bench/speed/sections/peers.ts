import { type Embedder, openMemory } from "agent-memlab";
import { MEM0_VERSION, type Mem0, openMem0 } from "../../peers/mem0.ts";
import { ORAMA_VERSION, type Orama, openOrama } from "../../peers/orama.ts";
import { cachedFile } from "../data/cache.ts";
import { chat } from "../data/chat.ts";
import { storeOf } from "../data/stores.ts";
import { DIMENSIONS, thrifty } from "../data/vectors.ts";
import { timeRecall } from "../recalling.ts";
import { atLeast, figure, median, p50AndP95, printTable, type Section, type Target } from "../report.ts";
import { type Contender, race, Stopwatch, timed } from "../timing.ts";

/** About as many turns as memlab fits into the budget. */
const RESULTS = 12;
const SPELLS = 4;
/** For memlab. The peers get fewer, because they take so long. */
const QUESTIONS_PER_SPELL = 80;

const embedding = new Stopwatch();
const embedder: Embedder = { id: thrifty.id, embed: embedding.wrap(thrifty.embed) };

const lessEmbedding =
  (contender: Contender): Contender =>
  async (question) => {
    embedding.read();
    return (await contender(question)) - embedding.read();
  };

async function filled<Peer extends Mem0 | Orama>(peer: Peer, memories: number): Promise<Peer> {
  for (const turn of chat(memories)) await peer.add(turn);
  return peer;
}

type Match = { name: string; peer: Mem0 | Orama; memories: number; questions: number; lead: number };

async function play({ name, peer, memories, questions, lead }: Match): Promise<Target> {
  const memory = await openMemory({ path: await storeOf({ users: 1, memories }), embedder });
  const ours = lessEmbedding((question) => timeRecall(memory, question));
  const theirs = lessEmbedding((question) => timed(() => peer.search(question, RESULTS)));
  // In spells, not question by question, or each side would be collecting the other's garbage.
  const times = { ours: [] as number[], theirs: [] as number[] };
  for (let spell = 0; spell < SPELLS; spell++) {
    times.ours.push(...(await race(QUESTIONS_PER_SPELL, { ours })).ours);
    times.theirs.push(...(await race(questions / SPELLS, { theirs })).theirs);
  }
  await memory.close();

  printTable([
    [`${figure(memories)} memories, embedding excluded`, "ms, p50 / p95"],
    [name, p50AndP95(times.theirs)],
    ["memlab", p50AndP95(times.ours)],
  ]);
  const measure = `Faster than ${name} at ${figure(memories)}, embedding excluded`;
  return atLeast(measure, median(times.theirs) / median(times.ours), lead);
}

/** The peers only search. memlab also scores, packs and renders. */
export const mem0: Section = async ({ medium: memories, questions }) => {
  const path = await cachedFile(`mem0-${MEM0_VERSION}-${memories}.db`, async (path) => {
    await filled(openMem0(embedder, { path }), memories);
  });
  const peer = openMem0(embedder, { path });
  return [await play({ name: `mem0ai ${MEM0_VERSION}`, peer, memories, questions: questions / 25, lead: 50 })];
};

export const orama: Section = async ({ large: memories, questions }) => {
  const peer = await filled(openOrama(embedder, DIMENSIONS), memories);
  return [await play({ name: `Orama ${ORAMA_VERSION}`, peer, memories, questions: (2 * questions) / 25, lead: 8 })];
};
