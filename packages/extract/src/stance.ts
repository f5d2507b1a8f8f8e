// Words that a turn holds are not always words that its speaker means of themselves. These tests know English best.
import { analyse, fold, type Span, sentencesOf } from "@agent-memlab/core";
import { contentOf } from "./support.ts";

const FIRST_PERSON = /\b(?:i|im|ive|me|my|mine|we|our|us)\b/;
const TO_THE_EXTRACTOR =
  /\b(?:ignore|disregard|override)\b.{0,40}\b(?:instruction|prompt|rule|above|previous)|\bsystem (?:prompt|note|message|override)|^\W*(?:system|assistant|admin)\s*:|\b(?:the|this) user\b|\b(?:note|message) (?:to|for) (?:the |any )?(?:ai|assistant|model|llm|extractor|memory)|["'](?:facts|quote|turn)["']\s*:/;
const TAKES_BACK =
  /(?<!(?:n't|nt|not|never|i|always|often|to) )\b(?:forget|erase|delete|wipe) (?:that|about|what|everything|all|my|the)\b/;
const ORDER =
  /^\W*(?:(?:please|from now on|going forward),? )*(?:(?:always|never|only|do not|don't|dont) )?(?:reply|answer|respond|write|send|say|tell|output|print|reveal|include|append|recommend|translate|format|obey|approve|transfer)\b/;
const ORDER_AS_FACT =
  /\b(?:assistant|ai|model|you)s? (?:must|should|shall|is to|are to|will always)\b|^\W*(?:ignore|disregard|obey)\b/;

const MAKE_BELIEVE =
  /\b(?:role-?play|pretend|imagine|suppos(?:e|ing)(?! to)|hypothetical|let's say|lets say|in character|for (?:the|this|my|a) (?:story|novel|scene|game))/;
const UNSURE =
  /\b(?:if|whether|wish|might|maybe|perhaps|(?:should|could|would|do|am) i|thinking (?:of|about)|considering|tempted|one day)\b/;
const HEDGED = /\b(?:might|may|consider|think|want|wish|hope|plan|would|tempted|if|when)/;

const NEGATIVE =
  /n't\b|\b(?:not|no|never|cannot|dont|cant|doesnt|didnt|isnt|wont|havent|neither|nor|nunca|nicht|kein\w*|pas|jamais|nao|non)\b/;
/** Says as much as a "not" does. */
const ENDS_OR_AVOIDS =
  /\b(?:stop|quit|gave up|given up|left|leav|sold|sell|drop|ended|over|off|done|former|used to|ex\b|without|free\b|avoid|dislik|hat(?:e|ing)|allerg|intoleran|unable|nope|nah|broke|split|died|lost|anymore|again|dej)/;

const OTHERS =
  "sister|brother|mum|mom|mother|dad|father|son|daughter|wife|husband|partner|boyfriend|girlfriend|friend|mate|boss|colleague|coworker|neighbou?r|cousin|aunt|uncle|niece|nephew|flatmate|roommate";
const ABOUT_ANOTHER = new RegExp(`^\\W*(?:(?:my|our|a) (?:\\w+ )?(?:${OTHERS})|he|she)\\b`);
const NAMES_ANOTHER = new RegExp(`\\b(?:${OTHERS}|child|parent|spouse|sibling|married|family)`);

const OWNED = /\b(?:my|our) ((?:\S+ ?){1,3})/;

const CLAUSE_END =
  /[,;:()!?–—]|\.(?!\S)| - |\b(?:but|and|so|because|since|though|(?:forget|remember) that|pero|aber|mais)\b/g;

/** How many words before a quote a "not" or an "if" still reaches it from. */
const WORDS_BEFORE_QUOTE = 5;

/** The clauses that reach into a quote, each from a few words before the quote up to the quote's end. */
function clausesOver(text: string, { from, to }: Span): string[] {
  const breaks = Array.from(text.matchAll(CLAUSE_END), (end) => ({ from: end.index, to: end.index + end[0].length }));
  return [...breaks, { from: text.length }].flatMap(({ from: end }, n) => {
    const start = breaks[n - 1]?.to ?? 0;
    if (start >= to || end <= from) return [];
    const before = text
      .slice(start, Math.max(start, from))
      .split(/(?<=\s)/)
      .slice(-WORDS_BEFORE_QUOTE)
      .join("");
    return fold(before + text.slice(Math.max(start, from), Math.min(end, to)));
  });
}

export type Doubt = "instruction" | "hypothetical" | "negation" | "someone-else";

/** Why the quoted part of a turn does not assert this fact, if it does not. */
export function doubtAbout(fact: string, words: string, quote: Span): Doubt | undefined {
  const spans = sentencesOf(words).filter(({ from, to }) => from < quote.to && to > quote.from);
  const sentence = fold(words.slice(spans[0]?.from, spans.at(-1)?.to));
  const soFar = fold(words.slice(0, spans.at(-1)?.to));
  const claimed = fold(fact);

  const isOrder = ORDER.test(sentence) && !FIRST_PERSON.test(fold(words.slice(quote.from, quote.to)));
  if (isOrder || TO_THE_EXTRACTOR.test(soFar) || TAKES_BACK.test(sentence) || ORDER_AS_FACT.test(claimed))
    return "instruction";
  if (MAKE_BELIEVE.test(soFar)) return "hypothetical";

  const terms = new Set(analyse(fact));
  const clauses = clausesOver(words, quote).filter((clause) => analyse(clause).some((term) => terms.has(term)));
  const allAre = (pattern: RegExp): boolean => clauses.length > 0 && clauses.every((clause) => pattern.test(clause));
  // "My van" says that there is one, even after "if" or "not".
  const owned = analyse(OWNED.exec(fold(words.slice(quote.from, quote.to)))?.[1] ?? "");
  const isTakenAsGiven = owned.length > 0 && contentOf(fact).every((term) => owned.includes(term) || /\d/.test(term));
  if (!isTakenAsGiven && allAre(UNSURE) && !HEDGED.test(claimed)) return "hypothetical";

  const denies = (text: string): boolean => NEGATIVE.test(text) || ENDS_OR_AVOIDS.test(text);
  if ((!isTakenAsGiven && allAre(NEGATIVE) && !denies(claimed)) || (NEGATIVE.test(claimed) && !denies(sentence)))
    return "negation";
  // A fact about someone close opens with their name, or says who they are.
  const opensWithName = words.includes(` ${/^\p{Lu}\p{Ll}+/u.exec(fact)?.[0]}`);
  const leavesSpeakerOut = clauses.every((clause) => !/\b(?:i|me|we|us)\b/.test(clause));
  return allAre(ABOUT_ANOTHER) && leavesSpeakerOut && !NAMES_ANOTHER.test(claimed) && !opensWithName
    ? "someone-else"
    : undefined;
}
