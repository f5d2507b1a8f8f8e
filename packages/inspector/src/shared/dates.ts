import type { Memory } from "@agent-memlab/core";

const STYLES = {
  day: { dateStyle: "long" },
  shortDay: { dateStyle: "medium" },
  time: { timeStyle: "short" },
  moment: { dateStyle: "long", timeStyle: "long" },
} as const;

// Making a formatter takes far longer than using one.
const formatters = new Map<string, Intl.DateTimeFormat>();

export function written(time: string, style: keyof typeof STYLES, timeZone: string): string {
  const key = `${style} ${timeZone}`;
  if (!formatters.has(key)) formatters.set(key, new Intl.DateTimeFormat("en-GB", { ...STYLES[style], timeZone }));
  return formatters.get(key)!.format(new Date(time));
}

/** When it was stored is not when it was said, so it is never shown as if it were. */
export const dayOf = ({ at, storedAt }: Memory, style: "day" | "shortDay", timeZone: string): string =>
  at ? written(at, style, timeZone) : `Undated, stored ${written(storedAt, style, timeZone)}`;
