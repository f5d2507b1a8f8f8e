export type { Store } from "@agent-memlab/core";
