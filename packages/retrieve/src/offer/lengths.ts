// How much of each memory to offer. Each further sentence costs tokens and adds some chance of holding the evidence.
// The budget sets a break-even rate, in chance per token, and every memory is quoted for as long as it pays that rate.
import { type Memory, o200k, type Span, type Tokenizer } from "@agent-memlab/core";
import { requestShare } from "../question/question.ts";
import type { RankOptions } from "../rank.ts";
import type { Assessed } from "../ranking/assess.ts";
import { sentencesIn } from "../ranking/sentences.ts";
import { LINE_OVERHEAD, traitsOf } from "../ranking/traits.ts";
import { excerptOf } from "./excerpt.ts";
import { sentenceChances } from "./sentences.ts";

/** `worth` is the share of the memory's chance that it keeps. With no `sentences`, it is the whole memory. */
export type Length = { tokens: number; worth: number; sentences?: Span[] };

/** In tokens. Up to here a memory is one thought, and is never cut unless the budget is smaller still. */
const SHORT = { question: 150, request: 40 };
/** The chance that a turn's best sentences are enough, where the rest is what makes sense of them. */
const ENOUGH = { question: 0.1, request: 0.95, note: 0.95 };
const MOST_SENTENCES = 32;
const MARK_TOKENS = 2;
/** For the header, and for guessing low. */
const MARGIN = { tokens: 12, share: 0.04 };
const TOLERANCE = 1.3;
/** Where nothing has to fill the budget, a token must still buy this much. */
const LEAST_RATE = 1e-5;

const tokensOf = ({ candidate, memory }: Assessed): number => (candidate?.traits ?? traitsOf(memory)).tokens;

const wholeOf = (hit: Assessed): Length => ({ tokens: tokensOf(hit), worth: 1 });

function isLong(hit: Assessed, room: number): boolean {
  if (hit.memory.pinned) return false;
  const short = SHORT.question + requestShare(hit.question) * (SHORT.request - SHORT.question);
  return tokensOf(hit) > Math.min(short, 0.75 * room) && sentencesIn(hit.memory).length > 1;
}

/** Its best sentence, its best two, and so on up to the whole, leaving out any that the room would not hold. */
function lengthsOf(hit: Assessed, room: number, { tokenizer = o200k }: RankOptions): Length[] {
  const { memory, candidate, question, news = [] } = hit;
  const sentences = sentencesIn(memory);
  const chances = candidate ? sentenceChances(candidate, question) : sentences.map(() => 0);
  const isNews = sentences.map(({ from, to }) => news.some((span) => span.from < to && from < span.to));
  const merit = (n: number): number =>
    isNews[n] ? Number.MAX_VALUE : chances[n]! / (MARK_TOKENS + sentences[n]!.tokens);
  const order = [...sentences.keys()].sort((a, b) => merit(b) - merit(a)).slice(0, MOST_SENTENCES);

  const whole = wholeOf(hit);
  const fitsWhole =
    whole.tokens < room / 3 || (whole.tokens < 2 * room && LINE_OVERHEAD + tokenizer(memory.text) <= room);
  const ofTurn = ENOUGH.question + requestShare(question) * (ENOUGH.request - ENOUGH.question);
  const enough = candidate?.isTurn && whole.tokens < room ? ofTurn : ENOUGH.note;
  const lengths: Length[] = [];
  let last = { tokens: LINE_OVERHEAD + MARK_TOKENS, worth: 0, sentences: [] as Span[] };
  for (const [place, n] of order.entries()) {
    const tokens = last.tokens + MARK_TOKENS + sentences[n]!.tokens;
    if (tokens >= whole.tokens || tokens > room + (place === 0 ? MARGIN.tokens : 0)) continue;
    const worth = last.worth + enough * (candidate ? chances[n]! : Number(isNews[n]));
    last = { tokens, worth, sentences: [...last.sentences, sentences[n]!] };
    if (!isNews[order[place + 1]!]) lengths.push(last);
  }
  return fitsWhole || lengths.length === 0 ? [...lengths, whole] : lengths;
}

type Choice = { chance: number; lengths: Length[] };

/** The length that gains most at this rate, if any gains at all. */
function lengthAt(rate: number, { chance, lengths }: Choice): Length | undefined {
  let [best, most]: [Length | undefined, number] = [undefined, 0];
  for (const length of lengths) {
    const gain = chance * length.worth - rate * length.tokens;
    if (gain > most) [best, most] = [length, gain];
  }
  return best;
}

/** The lowest rate at which all that pays it fits, by bisection of its logarithm. */
function breakEvenRate(choices: readonly Choice[], room: number): number {
  let [low, high] = [-60, 0];
  while (high - low > 0.02) {
    const middle = (low + high) / 2;
    const rate = Math.exp(middle);
    const spent = choices.reduce((sum, choice) => sum + (lengthAt(rate, choice)?.tokens ?? 0), 0);
    if (spent > room) low = middle;
    else high = middle;
  }
  return Math.exp(high);
}

/** Sentences are sized by a guess, and figures or logs take twice as much. So an excerpt that will be used is counted. */
function cutToSize(chosen: Length, { text }: Memory, { lengths }: Choice, room: number, tokenizer: Tokenizer): Length {
  const most = Math.min(room, TOLERANCE * chosen.tokens);
  const fits = ({ sentences = [] }: Length): boolean =>
    LINE_OVERHEAD + tokenizer(excerptOf(text, sentences) ?? text) <= most;
  return chosen.sentences ? (lengths.slice(0, lengths.indexOf(chosen) + 1).findLast(fits) ?? lengths[0]!) : chosen;
}

/** For each hit, what to offer of it. `budget` is its question's share. */
export function chooseLengths(hits: readonly Assessed[], budget: number, options: RankOptions): Length[] {
  const room = budget * (1 - MARGIN.share) - MARGIN.tokens;
  const long = hits.filter((hit) => isLong(hit, room));
  if (long.length === 0) return hits.map(wholeOf);

  const choices = new Map(
    hits.map((hit): [Assessed, Choice] => [hit, { chance: Math.exp(hit.score), lengths: [wholeOf(hit)] }]),
  );
  // Excerpts only raise the rate, so a memory whose whole chance would not pay for one line need not be read.
  const floor = breakEvenRate(
    [...choices.values()].filter(({ lengths }) => lengths[0]!.tokens <= room),
    room,
  );
  for (const hit of long) {
    const choice = choices.get(hit)!;
    if (hit.news || choice.chance > floor * 2 * LINE_OVERHEAD) choice.lengths = lengthsOf(hit, room, options);
  }
  const rate = Math.max(breakEvenRate([...choices.values()], room), options.selective ? LEAST_RATE : 0);
  const cheapest = ({ lengths }: Choice): Length =>
    lengths.reduce((a, b) => (b.worth / b.tokens > a.worth / a.tokens ? b : a));
  return Array.from(choices, ([{ memory }, choice]) => {
    const chosen = lengthAt(rate, choice);
    return chosen ? cutToSize(chosen, memory, choice, room, options.tokenizer ?? o200k) : cheapest(choice);
  });
}
