import { hash } from "node:crypto";
import { crc32 } from "node:zlib";
import type { Draft } from "@agent-memlab/core";
import type { FileEntry } from "../checked-file.ts";

/** What a ledger keeps of one memory that its file gave. */
export type LedgerEntry = {
  key: string;
  /** By these it is known again under another id, as when its heading has changed. */
  words: string;
  /** Checksums: of what a correction changes, of what pinning and the like change, and of everything. */
  content: string;
  settings: string;
  version: string;
};

/** The same as core's `digest`, and several times faster. */
export const digestOf = (text: string): string => hash("sha256", text).slice(0, 20);

const checksum = (value: unknown): string => crc32(JSON.stringify(value)).toString(36);

export const contentOf = ({ text, speaker, at, session, metadata }: Draft): string =>
  checksum([text, speaker, at, session, metadata]);

export const settingsOf = ({ pinned, key, expiresAt }: Draft): string => checksum([pinned, key, expiresAt]);

const MADE_OF_A_DIGEST = /^[0-9a-f]{20}(?:-\d+)?$/;

/** Any other id may hold a user's words, which a ledger must not. */
export const keyOf = (id: string): string => (MADE_OF_A_DIGEST.test(id) ? id : `#${digestOf(id)}`);

export const isId = (key: string): boolean => !key.startsWith("#");

export const wordsOf = ({ draft, note }: FileEntry): string => digestOf(note?.words ?? draft.text).slice(0, 10);

export function ledgerEntryOf(entry: FileEntry): LedgerEntry {
  const { draft } = entry;
  const [content, settings, version] = [contentOf(draft), settingsOf(draft), checksum(draft)];
  return { key: keyOf(draft.id), words: wordsOf(entry), content, settings, version };
}

export const toLine = ({ key, words, content, settings, version }: LedgerEntry): string =>
  [key, words, content, settings, version].join(" ");

export function fromLine(line: string): LedgerEntry {
  const [key = "", words = "", content = "", settings = "", version = ""] = line.split(" ");
  return { key, words, content, settings, version };
}
