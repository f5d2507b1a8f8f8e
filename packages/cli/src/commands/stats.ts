import type { StoreStats } from "@agent-memlab/core";
import { Command } from "commander";
import { withMemory } from "../open.ts";
import { withStoreOptions } from "../options.ts";
import { setupFor } from "../setup.ts";
import { oneLine, print, printJson, table } from "../terminal.ts";

const COUNTS = ["memories", "sessions", "superseded", "unembedded"] as const;

function describe({ schema, analyser, embedder, bytes, users }: StoreStats): string {
  const store = table([
    ["size", `${(bytes / 1e6).toFixed(2)} MB`],
    ["schema", String(schema)],
    ["analyser", analyser],
    ["embedder", embedder ?? "none"],
  ]);
  const rows = users.map((user) => [...COUNTS.map((count) => String(user[count])), oneLine(user.user, 200)]);
  return `${store}\n\n${rows.length > 0 ? table([[...COUNTS, "user"], ...rows]) : "No memories."}`;
}

export const statsCommand = (): Command =>
  withStoreOptions(new Command("stats"))
    .description("show what a database holds")
    .option("--user <name>", "only this user")
    .option("--json", "print JSON")
    .action(async ({ user, json }: { user?: string; json?: boolean }, command: Command) =>
      withMemory({ ...(await setupFor(command)), keywordOnly: true }, {}, async ({ memory }) => {
        const stats = await memory.stats({ user });
        await (json ? printJson(stats) : print(describe(stats)));
      }),
    );
