export * from "./bootstrap.ts";
export * from "./cached-embedder.ts";
export * from "./statistics.ts";
