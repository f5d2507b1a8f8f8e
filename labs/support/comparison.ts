import { pairedBootstrap } from "agent-memlab/eval";

export const COMPARISON_HEADINGS = ["Points", "Wins / losses / ties", "95% interval", "Support", "Verdict at 90%"];

const points = (share: number): string => `${share > 0 ? "+" : ""}${Math.round(100 * share)}`;

/** A row of a table: the paired bootstrap of two lists of scores, under `COMPARISON_HEADINGS`. */
export function versus(name: string, scores: number[], baseline: number[]): string[] {
  const { difference, wins, losses, ties, interval, support, verdict } = pairedBootstrap(scores, baseline);
  return [
    name,
    points(difference),
    `${wins} / ${losses} / ${ties}`,
    interval.map(points).join(" to "),
    `${Math.floor(100 * support)}%`,
    verdict,
  ];
}
