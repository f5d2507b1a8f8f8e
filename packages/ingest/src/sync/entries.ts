import { hash } from "node:crypto";
import { crc32 } from "node:zlib";
import type { Draft } from "@agent-memlab/core";
import type { Entry } from "../checked-file.ts";

/** What a ledger keeps of one memory that its file gave. */
export type LedgerEntry = {
  key: string;
  /** By these it is known again under another id, as when its heading has changed. */
  words: string;
  /** Checksums: of what a correction changes, of what pinning and the like change, and of everything. */
  said: string;
  settings: string;
  version: string;
};

/** The same as core's `digest`, and several times faster. */
export const digestOf = (text: string): string => hash("sha256", text).slice(0, 20);

const checksum = (value: unknown): string => crc32(JSON.stringify(value)).toString(36);

export const saidOf = ({ text, speaker, at }: Draft): string => checksum([text, speaker, at]);

export const settingsOf = ({ pinned, key, expiresAt }: Draft): string => checksum([pinned, key, expiresAt]);

const MADE_OF_A_DIGEST = /^[0-9a-f]{20}(?:-\d+)?$/;

/** Any other id may hold a user's words, which a ledger must not. */
export const keyOf = (id: string): string => (MADE_OF_A_DIGEST.test(id) ? id : `#${digestOf(id)}`);

export const isId = (key: string): boolean => !key.startsWith("#");

export const wordsOf = ({ draft, note }: Entry): string => digestOf(note?.words ?? draft.text).slice(0, 10);

export function ledgerEntryOf(entry: Entry): LedgerEntry {
  const { draft } = entry;
  const [said, settings, version] = [saidOf(draft), settingsOf(draft), checksum(draft)];
  return { key: keyOf(draft.id), words: wordsOf(entry), said, settings, version };
}

export const toLine = ({ key, words, said, settings, version }: LedgerEntry): string =>
  [key, words, said, settings, version].join(" ");

export function fromLine(line: string): LedgerEntry {
  const [key = "", words = "", said = "", settings = "", version = ""] = line.split(" ");
  return { key, words, said, settings, version };
}
