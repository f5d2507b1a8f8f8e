import { type Corpus, type Hit, isHuman, type Memory, sentencesOf } from "@agent-memlab/core";
import { excerptOf, isSmallTalk } from "@agent-memlab/retrieve";
import { nextNewest } from "../newest-first.ts";

/** An agent writes many notes on its way to one answer. */
const TURNS_READ = 200;
const EXCHANGES = 4;

/** The sentences that a turn opens with, up to about this many characters. */
function openingOf(memory: Memory, length: number): Hit {
  const sentences = sentencesOf(memory.text).filter(({ to }, place) => place === 0 || to <= length);
  return { memory, query: "", score: 0, excerpt: excerptOf(memory.text, sentences) };
}

/** The last prompts of the latest chat, each with the end of its reply. The newest come first. */
export async function leftOff(corpus: Corpus, budget: number): Promise<Hit[]> {
  const newest = await nextNewest(corpus, undefined, TURNS_READ);
  const said = newest.map(({ memory }) => memory).filter(({ sources }) => !sources);
  const turns = said.filter(({ session }) => session === said[0]!.session);

  const exchanges: Memory[][] = [[]];
  for (const turn of turns) {
    const exchange = exchanges.at(-1)!;
    if (isHuman(turn.speaker)) {
      exchange.unshift(turn);
      exchanges.push([]);
    } else if (exchange.length === 0 && !isSmallTalk(turn.text)) exchange.push(turn);
  }
  // A token is about four characters, so that one turn takes a third of the budget at most.
  return exchanges.slice(0, EXCHANGES).flatMap((exchange) => exchange.map((turn) => openingOf(turn, (4 * budget) / 3)));
}
