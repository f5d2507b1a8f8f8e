import type { Embedder, Store, Tokenizer } from "@agent-memlab/core";
import type { Redact, Stages } from "./types.ts";

/** Everything that an open memory is made of. */
export type Wiring = Stages & { store: Store; embedder: Embedder | undefined; tokenizer: Tokenizer; redact?: Redact };
