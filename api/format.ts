export type { Layout, Tokenizer } from "@agent-memlab/core";
export { claudeTokens, o200k, roughTokens } from "@agent-memlab/core";
export type { LayoutOptions, Printable } from "@agent-memlab/format";
export { defaultLayout } from "@agent-memlab/format";
