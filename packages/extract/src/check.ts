import { digest, fold, type Memory, memoise, type Source, timeOf, type Withdrawals } from "@agent-memlab/core";
import { isSingle, keyFor, narrowed } from "./keys.ts";
import { locate } from "./quote.ts";
import type { Claim } from "./reply.ts";
import { type Doubt, doubtAbout } from "./stance.ts";
import { isSupported } from "./support.ts";
import type { Turn } from "./turns.ts";
import { isWithdrawn } from "./withdrawals.ts";

type Reason = "malformed" | "no-quote" | "unsupported" | Doubt | "known" | "pinned" | "withdrawn";

/** `source` is the id of the turn that the model named. */
export type Rejection = { reason: Reason; text?: string; source?: string };

type Fact = Omit<Memory, "storedAt"> & { key: string; at: string; sources: Source[] };
type Keyed = Memory | Fact;

export type Checked = { facts: Fact[]; rejections: Rejection[] };

/** `keyed` are all of the user's memories that have a key, superseded or not, in the order of first writing. */
export type Known = { keyed: readonly Memory[]; withdrawn: Withdrawals };

const LONGEST_FACT = 300;
const AGREES = /^\W*(?:yes|yeah|yep|yup|correct|exactly|that's right|i (?:am|do|have)\W*$|si|sim|ja|oui|да)(?!\p{L})/u;

/** The memory that has a key at a moment. Of two with one time, the later written wins, as in a store. */
const valueAt = (keyed: readonly Keyed[], key: string, time: number): Keyed | undefined =>
  keyed
    .filter((memory) => memory.key === key && timeOf(memory as Memory) <= time)
    .sort((a, b) => timeOf(a as Memory) - timeOf(b as Memory))
    .at(-1);

/** The sources of a claim, or why it has none. `before` is the value that it would replace, whose words it may carry on. */
function trace(claim: Claim, { memory, words, asked }: Turn, before = ""): Source[] | Reason {
  const span = locate(claim.quote, words);
  const quote = span && words.slice(span.from, span.to);
  // The model saw the turn with gaps and masks, and a quote that crosses one is not in the turn.
  if (!quote || !memory.text.includes(quote)) return "no-quote";

  const own = { id: memory.id, quote };
  if (isSupported(claim.text, quote, `${words}\n${before}`)) return doubtAbout(claim.text, words, span) ?? [own];
  // A question may be the assistant's guess, so only a yes makes its words the person's.
  const stated = asked && AGREES.test(fold(words)) ? `${quote}\n${asked.question}` : quote;
  if (!asked || !isSupported(claim.text, stated, `${words}\n${before}\n${asked.question}`)) return "unsupported";
  return doubtAbout(claim.text, words, span) ?? [own, { id: asked.memory.id, quote: asked.question }];
}

/** Its letters and digits, and not its terms, which leave out "not". */
const wordingOf = memoise(({ text }: { text: string }): string =>
  fold(text.slice(0, LONGEST_FACT + 1)).replace(/[^\p{L}\p{M}\p{N}]/gu, ""),
);

function check(claim: Claim, turn: Turn, keyed: readonly Keyed[], withdrawn: Withdrawals): Fact | Reason {
  const { id, speaker, metadata } = turn.memory;
  const time = timeOf(turn.memory);
  const text = claim.text.replace(/[\s\p{Cc}]+/gu, " ").toWellFormed();
  if (text.length > LONGEST_FACT) return "malformed";

  let key = keyFor(claim.key, text, speaker!, new Set(keyed.map((memory) => memory.key!)));
  let before = valueAt(keyed, key, time);
  const sources = trace({ ...claim, text }, turn, before?.text.slice(0, LONGEST_FACT));
  if (typeof sources === "string") return sources;

  // Two values from one turn are both true, unless the key is one that changes.
  if (before?.sources?.[0]?.id === id && wordingOf(before) !== wordingOf({ text }) && !isSingle(key)) {
    key = narrowed(key, text);
    before = valueAt(keyed, key, time);
  }
  const fact = {
    id: `fact-${digest(JSON.stringify([id, key, text]))}`,
    text,
    key,
    speaker,
    at: new Date(time).toISOString(),
    sources,
  };
  if (isWithdrawn(fact, turn.memory, withdrawn)) return "withdrawn";
  const duplicates = keyed.filter(
    (memory) => (memory.speaker ?? speaker) === speaker && wordingOf(memory) === wordingOf(fact),
  );
  if (duplicates.some((duplicate) => valueAt(keyed, duplicate.key!, time) === duplicate)) return "known";
  if (before?.pinned) return "pinned";
  return { ...fact, ...(metadata && { metadata }) };
}

/** Turns a model's claims about these turns into facts to store, and says why each of the others is not one. */
export function checkClaims(claims: readonly (Claim | undefined)[], turns: readonly Turn[], known: Known): Checked {
  const checked: Checked = { facts: [], rejections: [] };
  const keyed: Keyed[] = [...known.keyed];
  // In the order of the turns, so that each claim meets the values that stood when it was said.
  for (const claim of claims.toSorted((a, b) => (a?.turn ?? 0) - (b?.turn ?? 0))) {
    const turn = claim && turns[claim.turn - 1];
    const outcome = turn ? check(claim, turn, keyed, known.withdrawn) : claim ? "no-quote" : "malformed";
    if (typeof outcome === "string") {
      checked.rejections.push({ reason: outcome, text: claim?.text.slice(0, LONGEST_FACT), source: turn?.memory.id });
    } else {
      checked.facts.push(outcome);
      keyed.push(outcome);
    }
  }
  return checked;
}
