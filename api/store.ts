export type {
  Conditions,
  Corpus,
  Embedded,
  Entry,
  Found,
  Ledger,
  Memory,
  Postings,
  ReadScope,
  Scope,
  Search,
  Slice,
  Store,
  StoreStats,
  Write,
  Written,
} from "@agent-memlab/core";
export { ANALYSER_ID, indexTerms, MemlabError, timeOf } from "@agent-memlab/core";
export {
  boundToSources,
  inScope,
  keepsFacts,
  openSqliteStore,
  type SqliteOptions,
  saysTheSame as isUnchanged,
  sourcesFirst,
} from "@agent-memlab/store";
