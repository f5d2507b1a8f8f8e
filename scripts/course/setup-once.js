// Lets the course's commands work on a fresh clone without installing again on every run. It has only Node to rely on.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

// The build is the last step of the set-up, so one that was interrupted is run again.
if (!existsSync("node_modules") || !existsSync("dist")) {
  console.error("Installing first. Where SQLite has to be compiled, this takes a few minutes.");
  process.exitCode = spawnSync("npm run setup", { shell: true, stdio: ["inherit", 2, 2] }).status ?? 1;
}
