import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { digest } from "@agent-memlab/core";
import type { Report } from "agent-memlab/eval";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const FOLDER = join(ROOT, "bench/.cache/evidence");

const SOURCE = /^[^/\\]+[/\\]src[/\\].+\.(ts|js|json)$/;
const sources = readdirSync(join(ROOT, "packages"), { recursive: true, encoding: "utf8" })
  .filter((file) => SOURCE.test(file))
  .map((file) => join("packages", file));
const harness = ["pnpm-lock.yaml", "bench/evidence.ts", "bench/peers/mem0.ts", "bench/peers/package-lock.json"];

// Read as the run starts, so that an edit made while it runs does not claim its figures.
const CODE = [...harness, ...sources.sort()].map((file) => digest(readFileSync(join(ROOT, file), "utf8")));

/** Reuses the report of an earlier run on the same `input` and the same code, and otherwise measures and saves one. */
export async function savedReport(input: unknown, measure: () => Promise<Report>): Promise<Report> {
  const path = join(FOLDER, `${digest(JSON.stringify([CODE, input]))}.json`);
  if (existsSync(path)) {
    const report: Report = JSON.parse(readFileSync(path, "utf8"));
    console.error(`Reusing the figures for ${report.dataset.name}: neither the data nor the code has changed.`);
    return report;
  }
  const report = await measure();
  mkdirSync(FOLDER, { recursive: true });
  // In two steps, so that an interrupted run leaves no half of a file.
  writeFileSync(`${path}.part`, JSON.stringify(report));
  renameSync(`${path}.part`, path);
  return report;
}
