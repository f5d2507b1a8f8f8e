import type { Hit } from "@agent-memlab/core";
import type { AdjustmentName } from "./glossary.ts";

/** Changes a hit's score, and its explanation to match. */
export function adjust(hit: Hit, name: AdjustmentName, change: number): void {
  hit.score += change;
  if (hit.signals && change !== 0) hit.signals[name] = (hit.signals[name] ?? 0) + change;
}
