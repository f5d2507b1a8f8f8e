export type { KeepUsers } from "./assign-users.ts";
export * from "./benchmarks.ts";
export { type DateOrder, DateReader, readDate } from "./dates.ts";
export * from "./import-files.ts";
export { jsonRecords } from "./json-records.ts";
export type { FileReport, ImportReport } from "./report.ts";
export { headOf, textOf, unreadableFile } from "./source.ts";
