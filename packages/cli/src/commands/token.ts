import { Command } from "commander";
import { timeFrom } from "../filter-options.ts";
import { repeated } from "../options.ts";
import { print } from "../terminal.ts";

type Flags = { user: string; also?: string[]; expiresAt?: string };

async function token({ user, also, expiresAt }: Flags, command: Command): Promise<void> {
  const secret = process.env.MEMLAB_TOKEN?.trim();
  if (!secret) command.error("error: Set MEMLAB_TOKEN to the server's own token, which signs this one.");
  const { validate } = await import("@agent-memlab/core");
  const { grantSchema, tokenFor } = await import("@agent-memlab/server");
  const grant = { user, also, expiresAt: await timeFrom(expiresAt, "--expires-at", undefined) };
  await print(tokenFor(secret, validate(grantSchema, grant, "options")));
}

export const tokenCommand = (): Command =>
  new Command("token")
    .description("print a token for memlab serve that is limited to one user")
    .requiredOption("--user <name>", "whose memories it reads and writes")
    .option("--also <user>", "a user whom it may recall from too (repeatable)", repeated)
    .option("--expires-at <time>", "when it stops working")
    .action(token);
