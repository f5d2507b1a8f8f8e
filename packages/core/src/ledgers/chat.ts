// What `record` knows of one chat, with none of its words. Stores keep this JSON and exports carry it, so every later
// release must be able to read it.

import * as z from "zod";
import { digestSchema, nameSchema } from "../schemas/basic.ts";
import { type ExportedFileLedger, fileLedgerSchema } from "./file.ts";
import type { Withdrawals } from "./learning.ts";

const mark = z.string().regex(/^[ua][0-9a-f]{20}$/, "must be a mark");
const key = z.string().regex(/^\d{1,9}(-[ua][0-9a-f]{8})?$/, "must be a turn's key");
const flag = z.literal(true).optional();

const turnSchema = z.object({
  /** Ends the id of the turn's memory. */
  key,
  /** `u` for the user or `a` for the assistant, then a digest of the words. */
  mark,
  /** Digests of the message's `name` and `id`. */
  name: digestSchema.optional(),
  id: digestSchema.optional(),
  /** The turn that it followed, which makes the turns a tree. */
  parent: key.optional(),
  /** It was first seen ahead of a known turn, as a note is, so the chat never ended on it. */
  inserted: flag,
  /** No later turn can show that this one was replaced. */
  permanent: flag,
  replacedBy: key.optional(),
  /** It had been forgotten when it was replaced. For other turns, a missing memory says so. */
  forgotten: flag,
  /** On the newest turn: a digest of the last history that changed anything, by which a retry of that call is known. */
  history: digestSchema.optional(),
  /** Digests of the tool results that were stored after it, so that a forgotten one stays so. */
  results: z.array(digestSchema).optional(),
});

export type LedgerTurn = z.output<typeof turnSchema>;

/** A ledger in an export. The session's name may have been forgotten, so its fingerprint stands in. */
export type ExportedLedger = {
  fingerprint: string;
  turns: LedgerTurn[];
  /** These two are what `learn` knows. They come under its own fingerprint, with no turns. */
  learnt?: string[];
  withdrawn?: Withdrawals;
  /** What a sync knows of a file, also with no turns. */
  file?: ExportedFileLedger;
};

export const exportedLedgersSchema: z.ZodType<ExportedLedger[]> = z.array(
  z.object({
    fingerprint: z.string().regex(/^[0-9a-f]{32}$/, "must be a session's fingerprint"),
    turns: z.array(turnSchema),
    learnt: z.array(nameSchema).optional(),
    withdrawn: z.record(digestSchema, z.number()).optional(),
    file: fileLedgerSchema.optional(),
  }),
);

/**
 * A chat's ledger as it is stored. Its turns are those of its `pages` and then its `latest`, and a turn that has changed
 * is there again. A short chat has no pages.
 */
export type ChatLedger = { pages: readonly string[]; latest: readonly LedgerTurn[] };

/** The turns in the order in which they were first seen, each in its last version. */
export const mergeTurns = (lists: readonly (readonly LedgerTurn[])[]): LedgerTurn[] => [
  ...new Map(lists.flat().map((turn) => [turn.key, turn])).values(),
];

/** With pages, `turns` is no list, so a reader that knows nothing of them fails, and does not take a part for the whole. */
export const serialiseLedger = ({ pages, latest }: ChatLedger): string =>
  JSON.stringify(pages.length === 0 ? { format: 2, turns: latest } : { format: 3, turns: { pages, latest } });

/** One line of turns, and the marks of those that were forgotten and then abandoned. */
type Format1 = { turns?: { mark: string; serial: number; opens?: true }[]; nextSerial: number; forgotten?: string[] };

function turnsOfFormat1({ turns = [], nextSerial, forgotten = [] }: Format1): LedgerTurn[] {
  return [
    ...forgotten.map((mark, i) => ({ key: String(nextSerial + i), mark })),
    ...turns.map(({ mark, serial, opens }, i) => ({
      key: String(serial),
      mark,
      ...(i > 0 && !opens && { parent: String(turns[i - 1]!.serial) }),
    })),
  ];
}

export function parseLedger(value: string): ChatLedger {
  const stored = JSON.parse(value);
  if (stored.format === 3) return stored.turns;
  return { pages: [], latest: stored.format === 2 ? stored.turns : turnsOfFormat1(stored) };
}
