// Assembles the store's vector kernels, so that nobody who installs or builds memlab needs an assembler.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import wabt from "wabt";

const FOLDER = new URL("../../packages/store/src/resident/vectors/", import.meta.url);

/** In base 64. */
export async function assembleKernels(): Promise<string> {
  const parsed = (await wabt()).parseWat("kernels.wat", readFileSync(new URL("kernels.wat", FOLDER), "utf8"));
  return Buffer.from(parsed.toBinary({}).buffer).toString("base64");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const source = `// Written by scripts/build/kernels.ts, from kernels.wat.\nexport const ASSEMBLED =\n  "${await assembleKernels()}";\n`;
  writeFileSync(new URL("assembled.ts", FOLDER), source);
}
