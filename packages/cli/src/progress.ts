import type { Progress } from "@agent-memlab/core";
import cliProgress, { type GenericFormatter, type SingleBar } from "cli-progress";

/** Shows the time left once there is an estimate of it. */
const line: GenericFormatter = (options, state, payload) => {
  const left = state.eta > 0 && state.value < state.total ? ", {eta_formatted} left" : "";
  return cliProgress.Format.Formatter(
    { ...options, format: `{label} {bar} {percentage}% {value}/{total}${left}` },
    state,
    payload,
  );
};

let showing: SingleBar | undefined;

/** Ends the bar's line, so that a message can follow. */
export function stopProgress(): void {
  showing?.stop();
  showing = undefined;
}

/** A bar on standard error, shown from its first report to its last. A log gets a line every few seconds instead. */
export function progressBar(label: string): Progress {
  const bar = new cliProgress.SingleBar(
    {
      format: line,
      stream: process.stderr,
      barsize: 24,
      etaBuffer: 100,
      // Leaves the terminal's own settings alone, so that a kill has nothing to restore.
      linewrap: true,
      noTTYOutput: true,
      notTTYSchedule: 5000,
    },
    cliProgress.Presets.shades_classic,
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
