// npx tsx compat/freeze.ts    keeps the public surface of the version in package.json. Build first.
import { cpSync, existsSync, writeFileSync } from "node:fs";
import { version } from "../package.json";
import { surface } from "./surface.ts";

const folder = `compat/${version}/fixtures`;
if (existsSync(`${folder}/surface.json`)) throw new Error(`${version} is frozen already. Raise the version first.`);

cpSync("dist", `${folder}/declarations`, { recursive: true, filter: (path) => /^dist$|\.d\.ts$/.test(path) });
writeFileSync(`${folder}/surface.json`, `${JSON.stringify(await surface(), null, 2)}\n`);
