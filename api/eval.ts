export type { Budget, Comparison, Dataset, EvaluateOptions, Indexer, Ranker, Report } from "@agent-memlab/eval";
export { cachedEmbedder, evaluate, pairedBootstrap, readDataset, renderHtml, renderTable } from "@agent-memlab/eval";
