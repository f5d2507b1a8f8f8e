export * from "./array-ranker.ts";
export * from "./fusion.ts";
export * from "./merge.ts";
export * from "./question/decompose.ts";
export type { Query } from "./question/question.ts";
export * from "./question/small-talk.ts";
export { wordingToEmbed } from "./question/speakers.ts";
export * from "./ranking/rank.ts";
export { lineIdentity } from "./ranking/repeats.ts";
