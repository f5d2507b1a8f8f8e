import type { Comparison } from "../bootstrap.ts";

/** Means over a group's questions. Recalls run from 0 to 1, and the lists run parallel to `Report.budgets`. */
export type ArmScores = {
  arm: string;
  recall: number[];
  tokens: number[];
  recallAt10: number;
  /** Milliseconds to rank and pack one question at one budget, with its embedding already cached. */
  latency: { median: number; p95: number };
};

/** `arm` minus `against`, on `measure`: a budget's label, or "recall@10". */
export type Difference = Comparison & { arm: string; against: string; measure: string };

export type Group = { name: string; questions: number; arms: ArmScores[]; differences: Difference[] };

export type QuestionScores = {
  conversation: string;
  text: string;
  category?: string;
  evidence: readonly string[];
  /** By arm, at each budget. */
  recall: Record<string, number[]>;
};

/** A memory, cut to a length that suits a report. */
export type Quote = { id: string; speaker?: string; at?: string; text: string };

export type Missed = Quote & {
  /** Counts from 1. Null when the arm never considered the memory. */
  rank: number | null;
  /** The words that were wanted, if the question names them. */
  span?: string;
  /** What the arm showed of the memory, when it was an excerpt that left the evidence out. */
  excerpt?: string;
};

/** A question for which an arm left out evidence that would have fitted the largest budget. */
export type Miss = {
  arm: string;
  conversation: string;
  question: string;
  category?: string;
  recall: number;
  missed: Missed[];
  /** What the arm ranked highest. */
  leaders: Quote[];
  /** The other arms that found more, the oracle apart. */
  betterArms: string[];
};

/** Everything that a run found, as plain JSON. Tables and pages are rendered from it. */
export type Report = {
  dataset: {
    name: string;
    conversations: number;
    memories: number;
    /** Of one conversation. */
    meanTokens: number;
    questions: number;
    /** Questions left out because they have no evidence. */
    unscored: number;
  };
  embedder: string | null;
  seed: number;
  /** Smallest first. */
  budgets: { label: string; meanTokens: number }[];
  overall: Group;
  categories: Group[];
  questions: QuestionScores[];
  misses: Miss[];
};
