import type { Written } from "@agent-memlab/core";
import type { Change } from "./sync/dry-run.ts";

export type FileReport = {
  file: string;
  format: string;
  memories: number;
  skipped: { what: string; count: number }[];
};

/** A sync also counts what it removed, and the corrections and erasures by the person that it kept against a file. */
export type UserReport = Written & { user: string; removed?: number; kept?: number };

export type FolderReport = {
  folder: string;
  /** Those that can be imported. `unread` of them had a fault, and each has a warning. */
  files: number;
  unread: number;
  /** Files of other types, such as pictures. */
  others: number;
};

export type ImportReport = {
  /** Those that were read. */
  files: FileReport[];
  users: UserReport[];
  warnings: string[];
  /** The files and folders that were named, are not blank, and gave nothing to store. */
  withNothing?: string[];
  folders?: FolderReport[];
  /** Of a sync: how many files had not changed, and were not read. */
  unchangedFiles?: number;
  /** Of a dry run. */
  changes?: Change[];
};
