import { table } from "../labs/support/print.ts";
import type { Origin } from "./parts.ts";

/** Says whose each part is, and what would take it further. */
export function originsTable(origins: readonly Origin[], folder: string): string {
  const rows = origins.map(({ part, used, next }) => [
    part,
    used ? `${folder}/${used}.ts` : "memlab's stand-in",
    next ? `${next.status}: npm run exercise -- ${next.exercise}` : "passes",
  ]);
  return table(["Part", "In use", "Yours"], rows);
}
