// Outside English a question's word counts, in part, wherever its stem or enough of its pieces are.
import type { Forms, Postings } from "@agent-memlab/core";
import type { PartialPostings } from "../bm25.ts";
import { highestRef } from "../posting-sums.ts";
import type { Question } from "../question/question.ts";

const SAME_STEM = 0.9;
/** Fewer pieces are an ending that many words have. */
const LEAST_SHARE = 0.3;
const ORDINARY_PIECES = 5;
const DOUBTFUL = 0.1;

const strengthOf = (held: number, { pieces }: Forms): number =>
  held > 0 && held >= LEAST_SHARE * pieces.length ? (held / pieces.length) ** 1.5 : 0;

/** A short word is likelier to be a function word that no list has, and to match by chance. */
const weightOf = ({ pieces }: Forms): number => (Math.max(2, pieces.length) / ORDINARY_PIECES) ** 0.25;

/** Every term to look up for a question. */
export const termsToSearch = ({ terms, forms }: Question): string[] =>
  terms.flatMap((term) => {
    const own = forms.get(term);
    return own ? [term].concat(own.stem ?? [], own.pieces) : term;
  });

/** How fully a set of terms holds one of the question's. */
export function strengthIn(held: ReadonlySet<string>, term: string, question: Pick<Question, "forms">): number {
  if (held.has(term)) return 1;
  const forms = question.forms.get(term);
  if (!forms) return 0;
  const byPieces = strengthOf(forms.pieces.filter((piece) => held.has(piece)).length, forms);
  return Math.max(byPieces, forms.stem !== undefined && held.has(forms.stem) ? SAME_STEM : 0);
}

/** The memories that hold a term in any form. */
export function postingsOfForms(term: string, question: Question, postings: Map<string, Postings>): PartialPostings {
  const exact = postings.get(term)!;
  if (question.doubtful.has(term)) return { ...exact, weight: DOUBTFUL };
  const forms = question.forms.get(term);
  const pieces = forms?.pieces.map((piece) => postings.get(piece)!) ?? [];
  const stem = postings.get(forms?.stem ?? "");
  if (!forms || !(stem?.refs.length || pieces.some(({ refs }) => refs.length > 0))) return exact;

  const holders = new Map<number, { strength: number; count: number; length: number; session: number }>();
  function note({ refs, lengths, sessions }: Postings, n: number, strength: number, count: number): void {
    if (strength > 0 && strength >= (holders.get(refs[n]!)?.strength ?? 0))
      holders.set(refs[n]!, { strength, count, length: lengths[n]!, session: sessions[n]! });
  }
  const held = new Uint8Array(highestRef(pieces) + 1);
  for (const list of pieces) {
    for (let n = 0; n < list.refs.length; n++) note(list, n, strengthOf(++held[list.refs[n]!]!, forms), 1);
  }
  for (let n = 0; stem && n < stem.refs.length; n++) note(stem, n, SAME_STEM, stem.counts[n]!);
  for (let n = 0; n < exact.refs.length; n++) note(exact, n, 1, exact.counts[n]!);

  const all = [...holders.values()];
  return {
    weight: weightOf(forms),
    refs: [...holders.keys()],
    strengths: all.map(({ strength }) => strength),
    counts: all.map(({ count }) => count),
    lengths: all.map(({ length }) => length),
    sessions: all.map(({ session }) => session),
  };
}
