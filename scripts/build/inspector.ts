import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Rolldown } from "tsdown";

const inCheckout = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Writes the page's files into one flat folder. */
export async function buildInspector(folder: string): Promise<void> {
  await Rolldown.build({
    input: inCheckout("packages/inspector/src/main.tsx"),
    platform: "browser",
    transform: { target: "es2022" },
    output: {
      file: join(folder, "page.js"),
      minify: true,
      postBanner: "/*! Includes Preact, under the MIT licence: see preact-licence.txt. */",
    },
  });
  const styles = inCheckout("packages/inspector/src/styles");
  const sheets = readdirSync(styles).sort();
  writeFileSync(join(folder, "page.css"), sheets.map((name) => readFileSync(join(styles, name), "utf8")).join("\n"));
  cpSync(inCheckout("packages/inspector/public"), folder, { recursive: true });
  cpSync(inCheckout("node_modules/preact/LICENSE"), join(folder, "preact-licence.txt"));
}
