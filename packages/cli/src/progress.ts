import type { Progress } from "@agent-memlab/core";
import { Presets, SingleBar } from "cli-progress";

let showing: SingleBar | undefined;

/** Ends the bar's line, so that a message can follow. */
export function stopProgress(): void {
  showing?.stop();
  showing = undefined;
}

/** A bar on standard error, shown from its first report to its last. A log gets a line every few seconds instead. */
export function progressBar(label: string): Progress {
  const bar = new SingleBar(
    {
      // A log would keep the first estimate of the time left, which is only a guess.
      format: `{label} {bar} {percentage}% {value}/{total}${process.stderr.isTTY ? ", {eta_formatted} left" : ""}`,
      stream: process.stderr,
      barsize: 24,
      etaBuffer: 100,
      // Leaves the terminal's own settings alone, so that a kill has nothing to restore.
      linewrap: true,
      noTTYOutput: true,
      notTTYSchedule: 5000,
    },
    Presets.shades_classic,
  );
  return (done, total) => {
    if (total === 0) return;
    if (showing !== bar) {
      stopProgress();
      showing = bar;
      bar.start(total, done, { label });
    }
    bar.setTotal(total);
    bar.update(done);
    if (done >= total) stopProgress();
  };
}
