import { digest, type LedgerTurn, LIMITS, MemlabError } from "@agent-memlab/core";
import type { SpokenTurn } from "@agent-memlab/history";
import type { Redact } from "../types.ts";
import type { GivenTurn } from "./alignment/tree.ts";

/** A turn as it is stored, with what the alignment knows it by. */
export type ChatTurn = GivenTurn & Pick<SpokenTurn, "index" | "role" | "text"> & { speaker: string };

export const idPrefix = (session: string): string => `turn-${digest(session)}-`;

/** Makes the function that names a turn's memory. */
export function memoryIds(session: string): (turn: LedgerTurn) => string {
  const prefix = idPrefix(session);
  return ({ key }) => prefix + key;
}

/** Clients trim a reply, or join its parts, before they send it back. Neither is an edit, so spacing is ignored. */
export const markOf = (role: string, text: string): string => `${role[0]}${digest(text.replace(/\s+/g, ""))}`;

/** A turn that is too long for a memory is split, or its chat could never be recorded. */
function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  for (let from = 0; from < text.length; from += LIMITS.text) {
    pieces.push(text.slice(from, from + LIMITS.text).toWellFormed());
  }
  return pieces.filter((piece) => piece.trim() !== "");
}

export function redacted(text: string, redact: Redact | undefined): string {
  const result = redact && text !== "" ? redact(text) : text;
  if (typeof result === "string") return result;
  throw new MemlabError("INVALID_INPUT", "redact must return text, and not a promise.", { field: "redact" });
}

export function turnsOf(spoken: readonly SpokenTurn[], redact: Redact | undefined): ChatTurn[] {
  return spoken.flatMap(({ index, role, text, written, name, id, callsTools }) => {
    const [pieces, writtenPieces] = [piecesOf(redacted(text, redact)), piecesOf(written)];
    return pieces.map((piece, i) => ({
      index,
      role,
      text: piece,
      speaker: name ?? role,
      // The first is the one that is stored: a digest of the unredacted words would let someone guess the secret.
      marks: [...new Set([piece, writtenPieces[i] ?? piece])].map((words) => markOf(role, words)),
      name: name && digest(name),
      id: id && digest(`${i} ${id}`),
      callsTools,
    }));
  });
}
