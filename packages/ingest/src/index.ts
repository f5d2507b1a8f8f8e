export * from "./benchmarks.ts";
export { type DateOrder, readDate } from "./dates.ts";
export * from "./import-files.ts";
