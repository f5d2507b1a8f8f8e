export type { KeepUsers } from "./assign-users.ts";
export * from "./benchmarks.ts";
export { type DateOrder, DateReader, readDate } from "./dates.ts";
export * from "./import-files.ts";
export { jsonValues } from "./json-values.ts";
export { located } from "./located.ts";
export type { FileReport, ImportReport } from "./report.ts";
export { unreadableFile } from "./source.ts";
