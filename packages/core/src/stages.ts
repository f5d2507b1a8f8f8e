import type { Item, Memory } from "./memory.ts";

export type Hit<M = Memory> = {
  memory: M;
  /** Whose memory it is. Every hit that `recall` returns has it. */
  user?: string;
  /** What is shown, when that is only part of the memory: whole sentences, word for word, with `[…]` at each gap. */
  excerpt?: string;
  /** The sub-question that surfaced it. */
  query: string;
  /** Higher wins. Comparable between the sub-questions of one recall. */
  score: number;
  /** The ids of later memories that may have made it untrue. It is recalled only together with them. */
  outdatedBy?: string[];
  /** What each signal added to the score, when an explanation was asked for. */
  signals?: Record<string, number>;
};

/** What a context shows for a hit. With no excerpt it is the memory itself and not a copy, because layouts cache prices by object. */
export const asShown = <M extends Item>({ memory, excerpt }: Pick<Hit<M>, "memory" | "excerpt">): M =>
  excerpt === undefined ? memory : { ...memory, text: excerpt };

/** Splits a question into the questions that it holds. */
export type Decompose = (question: string) => readonly string[] | Promise<readonly string[]>;

/** Joins one ranked list per sub-question into one order. It never truncates. */
export type Merge<M extends Item = Memory> = (lists: readonly (readonly Hit<M>[])[]) => Hit<M>[];

/** A price depends on what is already kept, because memories share a header and date headings. */
export interface Layout<M = Memory> {
  price(next: M, kept: readonly M[]): number;
  render(kept: readonly M[]): { text: string; tokens: number };
  /** A quick test that spares `price` its work. True only if the price is above `room`, whatever is kept. */
  surelyExceeds?(next: M, room: number): boolean;
}

export interface Embedder {
  /** Names the vector space. Vectors made under different ids are never compared. */
  readonly id: string;
  /** The languages that the model reads, such as `["en"]`. A question in another is ranked by its words. All by default. */
  readonly languages?: readonly string[];
  /** One vector per text, in order. Some models embed a query differently from a document. */
  embed(
    texts: readonly string[],
    kind: "query" | "document",
    options?: { signal?: AbortSignal },
  ): Promise<readonly ArrayLike<number>[]>;
  /**
   * The id to use in place of `id` for a store whose vectors were made under `stored`. It is for a model that must be
   * fetched before it can be named exactly, or that makes the same vectors under several names.
   */
  idFor?(stored: string | undefined): Promise<string>;
  close?(): Promise<void>;
}

export type Progress = (done: number, total: number) => void;

export const byScore = (a: { score: number }, b: { score: number }): number => b.score - a.score;
