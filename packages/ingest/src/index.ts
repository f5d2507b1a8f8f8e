export * from "./benchmarks.ts";
export { readDate } from "./dates.ts";
