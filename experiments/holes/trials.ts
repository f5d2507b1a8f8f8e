import { digest } from "@agent-memlab/core";
import { type Block, cutBlocks } from "agent-memlab/assemble";
import { BLOCK_SIZE, STRETCH } from "./design.ts";

export type Turn = { id: string; text: string; speaker?: string; at?: string };
export type Question = { text: string; answer: string; kind: string; evidence: readonly string[] };
export type Conversation = { id: string; turns: readonly Turn[]; questions: readonly Question[] };

/** A turn with its place among the tokens: from `start`, up to but not including `end`. */
export type PlacedTurn = Turn & { start: number; end: number };

/** A question and a stretch of its conversation that holds all its evidence. Positions count from the stretch's start. */
export type Trial = { id: string; question: Question; blocks: Block[]; turns: PlacedTurn[] };

type Encode = (text: string) => number[];

const BLOCKS = STRETCH / BLOCK_SIZE;

/** Chance comes from hashing names, so that a resumed run draws what an unbroken one would. */
export const shuffled = <T>(items: readonly T[], nameOf: (item: T) => string): T[] =>
  items
    .map((item) => ({ item, lot: digest(nameOf(item)) }))
    .sort((a, b) => (a.lot < b.lot ? -1 : 1))
    .map(({ item }) => item);

const drawBelow = (limit: number, name: string): number => Number.parseInt(digest(name).slice(0, 8), 16) % limit;

export const lineOf = ({ speaker, text }: Turn): string => `${speaker}: ${text.trim()}`;

/** One line for each turn, and a date above each session. */
function transcribe(turns: readonly Turn[], encode: Encode): { tokens: number[]; placed: PlacedTurn[] } {
  const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });
  const tokens: number[] = [];
  const placed = turns.map((turn, index) => {
    if (turn.at && turn.at !== turns[index - 1]?.at) tokens.push(...encode(`${dates.format(new Date(turn.at))}\n`));
    const start = tokens.length;
    tokens.push(...encode(`${lineOf(turn)}\n`));
    return { ...turn, start, end: tokens.length };
  });
  return { tokens, placed };
}

function trialsOf(conversation: Conversation, encode: Encode): Trial[] {
  const { tokens, placed } = transcribe(conversation.turns, encode);
  return conversation.questions.flatMap((question, index) => {
    const id = `${conversation.id}/${index}`;
    const evidence = placed.filter((turn) => question.evidence.includes(turn.id));

    // Any stretch that holds the evidence is as likely as another, so that the evidence favours neither end.
    const earliest = Math.max(0, Math.ceil(evidence.at(-1)!.end / BLOCK_SIZE) - BLOCKS);
    const latest = Math.floor(Math.min(evidence[0]!.start, tokens.length - STRETCH) / BLOCK_SIZE);
    if (latest < earliest) return [];
    const from = BLOCK_SIZE * (earliest + drawBelow(latest - earliest + 1, `stretch ${id}`));

    const blocks = cutBlocks(tokens.slice(from, from + STRETCH), { size: BLOCK_SIZE });
    const turns = placed
      .map((turn) => ({ ...turn, start: turn.start - from, end: turn.end - from }))
      .filter((turn) => turn.start >= 0 && turn.end <= STRETCH);
    return { id, question, blocks, turns };
  });
}

/** Every question whose evidence fits in one stretch, in a random order, so that any prefix is a fair sample. */
export const drawTrials = (conversations: readonly Conversation[], encode: Encode): Trial[] =>
  shuffled(
    conversations.flatMap((conversation) => trialsOf(conversation, encode)),
    (trial) => `sample ${trial.id}`,
  );

/** The share of the evidence's tokens that lie inside the spans, which must not overlap. */
export function evidenceRecall({ question, turns }: Trial, spans: readonly { start: number; end: number }[]): number {
  let [kept, all] = [0, 0];
  for (const turn of turns.filter(({ id }) => question.evidence.includes(id))) {
    all += turn.end - turn.start;
    for (const span of spans) kept += Math.max(0, Math.min(span.end, turn.end) - Math.max(span.start, turn.start));
  }
  return kept / all;
}

export const spanOf = ({ start, tokens }: Block): { start: number; end: number } => ({
  start,
  end: start + tokens.length,
});
