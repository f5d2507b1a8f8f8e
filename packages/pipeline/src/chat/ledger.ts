import { digest, LIMITS, type Store } from "@agent-memlab/core";
import { type Format, type SpokenTurn, spokenTurns } from "@agent-memlab/history";
import type { Known, Mark } from "./align.ts";

export type Recorded = Known & { serial: number };

/** What is known of one chat, with none of its words. Every later release must be able to read this JSON. */
export type ChatLedger = {
  turns: Recorded[];
  /** Serials are never used twice, so an id that was forgotten names nothing new. */
  nextSerial: number;
  /** Turns that were forgotten and then abandoned, in case the chat goes back to their branch. */
  forgotten: Mark[];
};

export async function readLedger(store: Store, user: string, session: string): Promise<[ChatLedger, version: number]> {
  const stored = await store.ledger(user, session);
  return stored ? [JSON.parse(stored.value), stored.version] : [{ turns: [], nextSerial: 1, forgotten: [] }, 0];
}

export const idOf = (session: string, { serial }: Recorded): string => `turn-${digest(session)}-${serial}`;

/** Clients trim a reply, or join its parts, before they send it back. Neither is an edit, so spacing is ignored. */
export const markOf = ({ role, text }: SpokenTurn): Mark => `${role[0]}${digest(text.replace(/\s+/g, ""))}`;

/** The turns as they are stored. One that is too long for a memory is split, or its chat could never be recorded. */
export function turnsOf(messages: readonly unknown[], format: Format): SpokenTurn[] {
  return spokenTurns(messages, format).flatMap((turn) => {
    const pieces: string[] = [];
    for (let from = 0; from < turn.text.length; from += LIMITS.text) {
      pieces.push(turn.text.slice(from, from + LIMITS.text).toWellFormed());
    }
    return pieces.filter((text) => text.trim() !== "").map((text) => ({ ...turn, text }));
  });
}
