// The plan of the experiment, fixed before the run. A difference counts when 90% of paired resamples support it,
// which is the rule of `pairedBootstrap`. Every comparison below is reported, on both measures, whatever it shows.
// The arm `whole` and its comparisons were planned when the other arms' scores were known, and before it was read.

export const QUESTIONS = 200;
export const REPEATED_QUESTIONS = 20;

export const BLOCK_SIZE = 32;
export const STRETCH = 3200;
/** 8% of the stretch. */
export const BUDGET = 256;
export const SMALL_GAP = 8;
export const MAX_ANSWER_TOKENS = 16;

export const ARMS = {
  nothing: "no context",
  newest: "newest first",
  whole: "whole stretch",
  bm25Holes: "BM25, holes",
  bm25Repacked: "BM25, re-packed",
  fusionHoles: "fusion, holes",
  fusionRepacked: "fusion, re-packed",
  oracleHoles: "oracle, holes",
  oracleRepacked: "oracle, re-packed",
  late: "oracle, shifted late",
  shuffled: "oracle, shuffled",
  reshuffled: "oracle, shuffled again",
  gaps: "oracle, small gaps",
  timeOrder: "time order, dates",
  scoreOrder: "score order, dates",
  noDates: "time order, no dates",
} as const;

export type Arm = keyof typeof ARMS;

export const ALL_ARMS = Object.keys(ARMS) as Arm[];

export type Contrast = { label: string; arm: Arm; baseline: Arm };

export const CONTRASTS = {
  repacking: [
    { label: "BM25: re-packed − holes", arm: "bm25Repacked", baseline: "bm25Holes" },
    { label: "fusion: re-packed − holes", arm: "fusionRepacked", baseline: "fusionHoles" },
    { label: "oracle: re-packed − holes", arm: "oracleRepacked", baseline: "oracleHoles" },
  ],
  selection: [
    { label: "holes: fusion − BM25", arm: "fusionHoles", baseline: "bm25Holes" },
    { label: "re-packed: fusion − BM25", arm: "fusionRepacked", baseline: "bm25Repacked" },
    { label: "BM25, re-packed − newest first", arm: "bm25Repacked", baseline: "newest" },
    { label: "newest first − no context", arm: "newest", baseline: "nothing" },
  ],
  // A selection beats the whole stretch if it is better on one measure and not worse on the other.
  whole: [
    { label: "oracle, re-packed − whole", arm: "oracleRepacked", baseline: "whole" },
    { label: "BM25, re-packed − whole", arm: "bm25Repacked", baseline: "whole" },
    { label: "fusion, re-packed − whole", arm: "fusionRepacked", baseline: "whole" },
    // The evidence and the question have the same ids in both, so this is the effect of dropping text alone.
    { label: "oracle, holes − whole", arm: "oracleHoles", baseline: "whole" },
    // The two ways to do without retrieval. A reader that cannot use a long prompt at all would tie here.
    { label: "whole − newest first", arm: "whole", baseline: "newest" },
  ],
  explanations: [
    { label: "shifted late − re-packed", arm: "late", baseline: "oracleRepacked" },
    { label: "shuffled − re-packed", arm: "shuffled", baseline: "oracleRepacked" },
    { label: "small gaps − re-packed", arm: "gaps", baseline: "oracleRepacked" },
  ],
  // The default layout gives way only to one that is better on one measure and not worse on the other.
  layout: [
    { label: "score order − time order", arm: "scoreOrder", baseline: "timeOrder" },
    { label: "no dates − dates", arm: "noDates", baseline: "timeOrder" },
  ],
  // These two differ by chance alone, so they show what an effect of nothing looks like.
  noise: [{ label: "one shuffle − another", arm: "reshuffled", baseline: "shuffled" }],
} satisfies Record<string, Contrast[]>;

/** Repeated within each of LoCoMo's kinds of question, however few it has. Chosen after the totals were known. */
export const BY_KIND: readonly Contrast[] = CONTRASTS.repacking;
