import type { Embedder, Store, Tokenizer } from "@agent-memlab/core";
import type { Extract } from "@agent-memlab/extract";
import type { Rerank } from "@agent-memlab/retrieve";
import type { Trace } from "./events.ts";
import type { Redact, Stages } from "./types.ts";

/** Everything that an open memory is made of. */
export type Wiring = Omit<Stages, "layout" | "rank"> & {
  /** Without one, the default ranking runs in its two halves, with `rerank` between them. */
  rank?: Stages["rank"];
  rerank?: Rerank;
  /** Without one, each call takes the default layout for its own day and time zone. */
  layout?: Stages["layout"];
  store: Store;
  embedder: Embedder | undefined;
  tokenizer: Tokenizer;
  redact?: Redact;
  extract?: Extract;
  timeZone?: string;
  /** Of the call that is under way. */
  trace: Trace;
};
