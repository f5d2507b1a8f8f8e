import { MemlabError } from "@agent-memlab/core";
import { strict } from "chrono-node/en";

/** The date as ISO 8601 in UTC. */
export function readDate(written: string, field: string): string {
  const [match] = strict.parse(written.replace(/\s*\(\w+\)/, ""));
  if (!match) throw new MemlabError("INVALID_INPUT", `${field} is not a date.`, { field });
  const part = (name: "year" | "month" | "day" | "hour" | "minute"): number =>
    match.start.isCertain(name) ? match.start.get(name)! : 0;
  return new Date(Date.UTC(part("year"), part("month") - 1, part("day"), part("hour"), part("minute"))).toISOString();
}
