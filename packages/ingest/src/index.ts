export * from "./benchmarks.ts";
