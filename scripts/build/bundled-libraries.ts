import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * The libraries that every process needs, which the build includes. As they are published they come to 115 files, and
 * Node takes about as long to load those as to load the model. One whose code differs by runtime must stay out.
 */
export const BUNDLED = [
  "@date-fns/tz",
  "@noble/hashes",
  "@orama/stemmers",
  "fflate",
  "image-dimensions",
  "porter2",
  "zod",
];

export const isBundled = (specifier: string): boolean =>
  BUNDLED.some((name) => specifier === name || specifier.startsWith(`${name}/`));

function noticeOf(name: string): string {
  const folder = fileURLToPath(new URL(`../../node_modules/${name}`, import.meta.url));
  const { version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!licence) throw new Error(`${name} has no licence file to ship.`);
  return `${name} ${version}\n\n${readFileSync(join(folder, licence), "utf8").trim()}\n`;
}

export function writeLicences(folder: string): void {
  // The table of o200k tokens is made from gpt-tokenizer's.
  const notices = [...BUNDLED, "gpt-tokenizer"].map(noticeOf);
  writeFileSync(join(folder, "licences.txt"), notices.join(`\n${"-".repeat(80)}\n\n`));
}
