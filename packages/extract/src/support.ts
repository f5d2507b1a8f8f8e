// A true quote proves nothing if the fact beside it says something else.
import { analyse, fold } from "@agent-memlab/core";

/** Words that a fact needs and its source may lack: "Lives in Oslo" from "we moved to Oslo". */
const FRAME = new Set(
  analyse(`user person live work job employed name called go age year old born like love enjoy prefer favourite favorite
    dislike hate avoid own use play take eat drink drive speak study follow diet keep plan want longer now currently
    previously used former new pet hobby partner child based
    tiene esta una con sus los las del vive trabaja hat ist ein eine einen mit der die das wohnt arbeitet est une avec les des habite travaille`),
);

const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const PARTICULAR = /[\p{L}\d]*\d[\p{L}\d]*|(?<=\S\s+[("“]?)\p{Lu}[\p{L}\p{M}]+|[\w.-]+[@./][\w-]+\w/gu;
/** Two words with a start this long in common are taken for forms of one, which serves languages with no stemmer. */
const SHARED_START = 5;

const termsOf = (text: string): string[] =>
  analyse(text).map((term) =>
    NUMBERS.includes(term) ? String(NUMBERS.indexOf(term)) : term.replace(/(?<=^\d+)(?:st|nd|rd|th)$/, ""),
  );

function holderOf(text: string): (term: string) => boolean {
  const terms = termsOf(text);
  const [whole, starts] = [new Set(terms), new Set(terms.map((term) => term.slice(0, SHARED_START)))];
  return (term) => whole.has(term) || (!/\d/.test(term) && starts.has(term.slice(0, SHARED_START)));
}

/** The terms that say what a fact is. Short Latin words are the grammar of languages whose stopwords are not known. */
export function contentOf(fact: string): string[] {
  const terms = [...new Set(termsOf(fold(fact)))];
  const content = terms.filter((term) => !FRAME.has(term) && !/^[a-z]{1,2}$/.test(term));
  return content.length > 0 ? content : terms;
}

/**
 * Whether a fact keeps to its evidence: the quote has one of its terms, and the wider evidence has every name, number
 * and address, and half of the terms. A third will do where a name or number ties the fact to the quote.
 */
export function isSupported(fact: string, quote: string, evidence: string): boolean {
  const content = contentOf(fact);
  const [inQuote, inEvidence] = [holderOf(quote), holderOf(evidence)];
  const particulars = termsOf(fold(fact.match(PARTICULAR)?.join(" ") ?? "")).filter((term) => !FRAME.has(term));
  const share = content.filter(inEvidence).length / content.length;
  return content.some(inQuote) && particulars.every(inEvidence) && share >= (particulars.some(inQuote) ? 1 / 3 : 1 / 2);
}
