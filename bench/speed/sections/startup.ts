import { spawnSync } from "node:child_process";
import { built } from "../built.ts";
import { asker, times } from "../data/chat.ts";
import { storeOf } from "../data/stores.ts";
import { RECALL } from "../plan.ts";
import { figure, median, printTable, type Section } from "../report.ts";

// Both the model and SQLite are native libraries, and Node's report lists every one that the process has loaded.
const REPORT_AT_EXIT = `data:text/javascript,process.on("exit", () =>
  console.error(JSON.stringify({ time: performance.now(), libraries: process.report.getReport().sharedObjects })))`;

function start(...args: string[]): { time: number; loaded: string[] } {
  const runs = times(5, () => {
    const { status, stderr } = spawnSync(process.execPath, ["--import", REPORT_AT_EXIT, ...args], { encoding: "utf8" });
    if (status !== 0) throw new Error(stderr);
    return JSON.parse(stderr.trim().split("\n").at(-1)!) as { time: number; libraries: string[] };
  });
  const loaded = ["onnxruntime", "sqlite"].filter((name) => runs[0]!.libraries.some((path) => path.includes(name)));
  return { time: median(runs.map(({ time }) => time)), loaded };
}

/** What the light entry points load. `memlab recall` is there to show that loading would be seen. */
export const startup: Section = async ({ small }) => {
  const db = await storeOf({ users: 1, memories: small });
  const starts = {
    "Node alone": start("--eval", "0"),
    "memlab --help": start(built("memlab"), "--help"),
    "Importing /history": start(built("history")),
    "memlab recall": start(built("memlab"), "recall", asker()(), "--db", db, "--user", RECALL.user, "--budget", "500"),
  };
  printTable([
    ["From start to exit", "ms", "Loads"],
    ...Object.entries(starts).map(([name, { time, loaded }]) => [name, figure(time), loaded.join(", ") || "neither"]),
  ]);
  const heavy = [...starts["memlab --help"].loaded, ...starts["Importing /history"].loaded];
  return [
    {
      measure: "Of the model and SQLite, --help and /history load",
      measured: heavy.join(", ") || "neither",
      target: "neither",
      met: heavy.length === 0 && starts["memlab recall"].loaded.length === 2,
    },
  ];
};
