export * from "./array-ranker.ts";
export * from "./decompose.ts";
export * from "./fusion.ts";
export * from "./merge.ts";
export * from "./rank.ts";
export * from "./small-talk.ts";
