export * from "./blocks.ts";
export * from "./pack.ts";
