import { MemlabError } from "@agent-memlab/core";

const REMEDY =
  "Pass that embedder to openMemory as `embedder`. On the command line, export it from a --config file, name a local " +
  "model with --model, or use --keyword-only. To switch for good, in every program that uses this store, call " +
  "reindex({ store, embedder }) or run `memlab reindex --switch-embedder`.";

export const otherEmbedder = (stored: string, given: string): MemlabError =>
  new MemlabError("EMBEDDER_MISMATCH", `The store's vectors were made by "${stored}", not by "${given}". ${REMEDY}`);

export const otherDimensions = (stored: number, given: number): MemlabError =>
  new MemlabError(
    "EMBEDDER_MISMATCH",
    `The store's vectors were made by an embedder with ${stored} dimensions, and this one has ${given}. ${REMEDY}`,
  );

export const ledgerConflict = (): MemlabError =>
  new MemlabError("WRITE_CONFLICT", "Another writer recorded this session first, so nothing was stored. Try again.");

export const memoryConflict = (): MemlabError =>
  new MemlabError("WRITE_CONFLICT", "Another writer changed that memory first, so nothing was stored. Try again.");

export const storeClosed = (): MemlabError =>
  new MemlabError("STORE_CLOSED", "The store has been closed. Open it again to use it.");

export const tooNew = (name: string, found: number, known: number): MemlabError =>
  new MemlabError(
    "STORE_TOO_NEW",
    `${name} is in format ${found}, and this release reads formats up to ${known}. Upgrade agent-memlab to open it.`,
  );
