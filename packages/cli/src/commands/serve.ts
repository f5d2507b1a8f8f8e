import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { Command, InvalidArgumentError, Option } from "commander";
import { extractFor, withLlmOptions } from "../llm.ts";
import { withMemory } from "../open.ts";
import { atMost, budgetOption, repeated, timeZoneOption, withModelOptions, withStoreOptions } from "../options.ts";
import { setupFor } from "../setup.ts";
import { note, print } from "../terminal.ts";

type Flags = {
  host: string;
  port: number;
  allowHost?: string[];
  allowOrigin?: string[];
  budget: number;
  learnAfter: number;
  demo?: boolean;
};

const TOKEN = `
Every call needs a bearer token. Set MEMLAB_TOKEN, or one is made and printed in the inspector's link.
With a language model, each turn that a person wrote is sent to it. Its key comes from MEMLAB_LLM_KEY.`;

function hostName(value: string, earlier?: string[]): string[] {
  if (!/^[\w.-]+$/.test(value)) throw new InvalidArgumentError("Give a name with no port, such as memory.example.com.");
  return repeated(value.toLowerCase(), earlier);
}

function origin(value: string, earlier?: string[]): string[] {
  if (!/^https?:/.test(value) || !URL.canParse(value))
    throw new InvalidArgumentError("Give a scheme and a host, such as https://app.example.com.");
  return repeated(new URL(value).origin, earlier);
}

function linkTo(host: string, port: number): string {
  const name = host === "0.0.0.0" || host === "::" ? "localhost" : host;
  return `http://${name.includes(":") ? `[${name}]` : name}:${port}/`;
}

/** A second signal finds no listener, and ends the process at once. */
async function stopSignal(): Promise<void> {
  const heard = new AbortController();
  await Promise.race(["SIGTERM", "SIGINT"].map((name) => once(process, name, heard)));
  heard.abort();
}

async function serve(flags: Flags, command: Command): Promise<void> {
  const { host, port, allowHost = [], allowOrigin = [], budget, demo } = flags;
  if (host.trim() === "") command.error("error: --host is empty. To listen on every address, give 0.0.0.0.");
  const given = process.env.MEMLAB_TOKEN?.trim();
  if (/[^ -~]/.test(given ?? "")) command.error("error: MEMLAB_TOKEN must be plain ASCII, or no header can carry it.");
  const secret = given || randomBytes(24).toString("base64url");
  const configured = await setupFor(command);
  const setup = demo ? { ...configured, db: ":memory:", schema: undefined, isDbChosen: true } : configured;
  const extract = await extractFor(command, setup.options.extract);
  // Node would print a warning's detail too, in which an embedder may quote a memory.
  process.removeAllListeners("warning").on("warning", (warning) => note(String(warning)));
  const { fillDemo, listen } = await import("@agent-memlab/server");

  await withMemory({ ...setup, options: { ...setup.options, extract } }, { create: "at-once" }, async (opened) => {
    if (demo) await fillDemo(opened.byKeyword);
    const server = await listen(opened, {
      ...{ host, port, secret, budget, timeZone: setup.timeZone, log: note },
      allowed: { hosts: [host.toLowerCase(), ...allowHost], origins: allowOrigin },
      learnAfterMs: extract && flags.learnAfter * 1000,
    }).catch((error: NodeJS.ErrnoException) => {
      throw new Error(`Cannot listen on ${host}, port ${port} (${error.code}). Try another --port or --host.`);
    });
    const stopped = stopSignal();
    await print(`memlab is at ${linkTo(host, server.port)}${given ? "" : `#token=${secret}`}`);
    await stopped;
    await server.close();
  });
}

export const serveCommand = (): Command =>
  withLlmOptions(withModelOptions(withStoreOptions(new Command("serve"))))
    .description("serve every user's memory over HTTP and MCP, with the inspector")
    .addOption(
      new Option("--port <number>", "0 takes any free one").env("MEMLAB_PORT").argParser(atMost(65_535)).default(7357),
    )
    .addOption(new Option("--host <address>", "where to listen").env("MEMLAB_HOST").default("127.0.0.1"))
    .option("--allow-host <name>", "answer to this host name too (repeatable)", hostName)
    .option("--allow-origin <url>", "let pages from there call the server (repeatable)", origin)
    .option("--learn-after <seconds>", "how long after a write a language model reads it", atMost(86_400), 60)
    .option("--demo", "serve an invented conversation from a temporary store")
    .addOption(timeZoneOption())
    .addOption(budgetOption("the budget of an MCP recall that names none"))
    .addHelpText("after", TOKEN)
    .action(serve);
