import { setImmediate } from "node:timers/promises";
import { ANALYSER_ID, indexTerms, type Memory } from "@agent-memlab/core";
import { pacedEach } from "../pace.ts";
import type { Connection } from "./connection.ts";
import type { SqliteFile } from "./file.ts";
import { type Cell, erase, getJson, putText } from "./vault.ts";

// Each list names its analyser, because two releases may be writing to one file.
const HEADING = `${ANALYSER_ID}\n`;
const PAGE = 500;

export const putTerms = (db: Connection, text: string): Cell => putText(db, HEADING + indexTerms(text).join(" "));

export function termsOf(stored: string, text: string): string[] {
  if (!stored.startsWith(HEADING)) return indexTerms(text);
  const terms = stored.slice(HEADING.length).trimEnd();
  return terms === "" ? [] : terms.split(" ");
}

type Analysed = { user: number; ref: number; memoryCell: Cell; termsCell: Cell };

/** Analyses every memory again, a page per transaction, so that other writers get their turns. */
export async function rebuildTerms(file: SqliteFile): Promise<void> {
  let last: Pick<Analysed, "user" | "ref"> | undefined = { user: 0, ref: 0 };
  while (last) {
    const after: object = last;
    last = await file.write(async (db): Promise<Analysed | undefined> => {
      const page = db.all<Analysed>(
        `SELECT user, ref, memory_cell AS memoryCell, terms_cell AS termsCell FROM memories
         WHERE (user, ref) > (:user, :ref) AND memory_cell IS NOT NULL ORDER BY user, ref LIMIT ${PAGE}`,
        after,
      );
      await pacedEach(page, ({ user, ref, memoryCell, termsCell }) => {
        erase(db, termsCell);
        const cell = putTerms(db, getJson<Memory>(db, memoryCell).text);
        db.run("UPDATE memories SET terms_cell = ? WHERE user = ? AND ref = ?", cell, user, ref);
      });
      return page.at(-1);
    });
    await setImmediate();
  }
  await file.write((db) => db.run("UPDATE settings SET analyser = ?", ANALYSER_ID));
}
