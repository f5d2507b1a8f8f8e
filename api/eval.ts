export { type BootstrapOptions, type Comparison, cachedEmbedder, pairedBootstrap } from "@agent-memlab/eval";
