// The parts of the public surface that no declaration shows: entry points, flags and MCP tools.
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { Argument, Command, Option } from "commander";
import { bin, exports } from "../package.json";
import { program } from "../packages/cli/src/program.ts";

const flagOf = ({ short, required, variadic, argChoices, defaultValue, envVar }: Option): object => ({
  short,
  takesValue: required,
  ...(variadic && { variadic }),
  choices: argChoices,
  default: defaultValue,
  variable: envVar,
});

const argumentOf = ({ variadic }: Argument): object => (variadic ? { variadic } : {});

const commandOf = ({ options, registeredArguments }: Command): object => ({
  arguments: { ...registeredArguments.map(argumentOf) },
  flags: Object.fromEntries(options.map((option) => [option.long, flagOf(option)])),
  required: [
    ...registeredArguments.flatMap(({ required }, place) => (required ? `argument ${place}` : [])),
    ...options.flatMap(({ mandatory, long }) => (mandatory ? long : [])),
  ],
});

async function mcpTools(): Promise<object> {
  const main = fileURLToPath(new URL("../packages/cli/src/main.ts", import.meta.url));
  const args = ["--import", "tsx", main, "mcp", "--db", ":memory:", "--keyword-only"];
  const client = new Client({ name: "surface", version: "1" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));
  const { tools } = await client.listTools();
  await client.close();
  return Object.fromEntries(tools.map(({ name, inputSchema }) => [name, inputSchema]));
}

/** As JSON. Wording is left out, because it may change. */
export async function surface(): Promise<unknown> {
  const commands = Object.fromEntries(program.commands.map((command) => [command.name(), commandOf(command)]));
  const all = { bin: Object.keys(bin), exports: Object.keys(exports), commands, tools: await mcpTools() };
  const isWording = (key: string): boolean => key === "description" || key === "$schema";
  return JSON.parse(JSON.stringify(all, (key, value) => (isWording(key) ? undefined : value)));
}

type Fields = Record<string, unknown>;

/** What `before` offered and `now` does not. Anything may be added, except to a list of what is `required`. */
export function lostSurface(before: unknown, now: unknown, path = ""): string[] {
  if (now === undefined) return [`${path} is gone`];
  if (Array.isArray(before) && Array.isArray(now)) {
    const lost = before.filter((item) => !now.some((twin) => lostSurface(item, twin).length === 0));
    return lost.map((item) => `${path} has lost ${JSON.stringify(item)}`);
  }
  if (typeof before !== "object" || before === null) {
    return isDeepStrictEqual(before, now) ? [] : [`${path} was ${before}, and is ${now}`];
  }
  const { required: wasRequired = [], ...offered } = before as Fields & { required?: string[] };
  const { required = [] } = now as { required?: string[] };
  return [
    ...required.filter((name) => !wasRequired.includes(name)).map((name) => `${path} now requires ${name}`),
    ...Object.entries(offered).flatMap(([key, value]) => lostSurface(value, (now as Fields)[key], `${path}/${key}`)),
  ];
}
