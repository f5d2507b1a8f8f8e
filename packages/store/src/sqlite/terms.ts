import { ANALYSER_ID, indexTerms } from "@agent-memlab/core";
import type { Connection } from "./connection.ts";
import { type Cell, putText } from "./vault.ts";

// Each list names its analyser, because two releases may be writing to one file.
const HEADING = `${ANALYSER_ID}\n`;

export const putTerms = (db: Connection, text: string): Cell => putText(db, HEADING + indexTerms(text).join(" "));

export const isCurrent = (stored: string): boolean => stored.startsWith(HEADING);

export function termsOf(stored: string, text: string): string[] {
  if (!isCurrent(stored)) return indexTerms(text);
  const terms = stored.slice(HEADING.length).trimEnd();
  return terms === "" ? [] : terms.split(" ");
}
