import { quantile, textTable } from "@agent-memlab/eval";
import type { Plan } from "./plan.ts";

export type Target = { measure: string; measured: string; target: string; met: boolean };

/** Prints its own figures, and returns its verdicts. */
export type Section = (plan: Plan) => Promise<Target[]>;

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** Three significant digits, or a whole number. */
export const figure = (value: number): string =>
  value.toLocaleString("en", value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });

export const p50AndP95 = (values: readonly number[]): string =>
  `${figure(median(values))} / ${figure(quantile(values, 0.95))}`;

export const printTable = (rows: string[][]): void => console.log(`${textTable(rows)}\n`);

export const atMost = (measure: string, value: number, limit: number, unit = "x"): Target => ({
  measure,
  measured: figure(value) + unit,
  target: `at most ${limit}${unit}`,
  met: value <= limit,
});

export const atLeast = (measure: string, value: number, limit: number, unit = "x"): Target => ({
  measure,
  measured: figure(value) + unit,
  target: `at least ${limit}${unit}`,
  met: value >= limit,
});
