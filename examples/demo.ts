// Imports eight months of an invented conversation, and asks it a question in two parts.
// Arguments, such as --keyword-only, are passed on to both commands.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const folder = mkdtempSync(join(tmpdir(), "memlab-demo-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

function memlab(...command: string[]): void {
  const args = [...command, "--user", "priya", ...process.argv.slice(2)];
  console.log(`\n$ memlab ${args.map((arg) => (arg.includes(" ") ? `"${arg}"` : arg)).join(" ")}`);
  const env = { ...process.env, MEMLAB_DB: join(folder, "memory.db") };
  const { status } = spawnSync(process.execPath, ["dist/memlab.js", ...args], { env, stdio: "inherit" });
  if (status !== 0) process.exit(1);
}

memlab("import", "examples/conversation.jsonl");
memlab("recall", "Where does Priya work and what should she not eat?", "--budget", "100");
