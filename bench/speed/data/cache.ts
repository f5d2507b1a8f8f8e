import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { digest } from "@agent-memlab/core";
import { chat } from "./chat.ts";

// Named after a sample of the chat, so that files made from other texts are never used.
const FOLDER = fileURLToPath(new URL(`../../../.cache/speed/${digest(JSON.stringify(chat(100)))}/`, import.meta.url));

/** The path of a file that is made once and kept between runs. One that was left half made is made again. */
export async function cachedFile(name: string, make: (path: string) => Promise<void>): Promise<string> {
  const path = FOLDER + name;
  if (existsSync(path)) return path;
  console.error(`Making ${path}`);
  const workshop = `${path}.partial`;
  rmSync(workshop, { recursive: true, force: true });
  mkdirSync(workshop, { recursive: true });
  await make(`${workshop}/${name}`);
  renameSync(`${workshop}/${name}`, path);
  rmSync(workshop, { recursive: true });
  return path;
}

/** Lends the path of a file that does not exist yet, on the same disk as the kept ones. */
export async function withScratchFile<T>(use: (path: string) => Promise<T>): Promise<T> {
  mkdirSync(FOLDER, { recursive: true });
  const folder = mkdtempSync(`${FOLDER}scratch-`);
  return use(`${folder}/memory.db`).finally(() => rmSync(folder, { recursive: true }));
}
