import type { Binding } from "@agent-memlab/adapters";
import { validate } from "@agent-memlab/core";
import { createMcpHandler, type McpHttpHandler } from "@modelcontextprotocol/server";
import type { Handler } from "hono";
import { authorise, type Guarded } from "../guards/access.ts";
import { grantSchema } from "../guards/tokens.ts";
import { MESSAGE_MB, mcpServerFor } from "./server.ts";

const usersSchema = grantSchema.pick({ user: true, also: true });

export type McpRoute = { handle: Handler<Guarded>; close: McpHttpHandler["close"] };

/**
 * The token or the address names the user, and no message can. The server keeps no session, so any server that shares
 * the store can take a client's next request.
 */
export function mcpOverHttp(settings: Omit<Binding, "user" | "also">): McpRoute {
  const { fetch, close } = createMcpHandler(
    ({ authInfo }) => mcpServerFor({ ...settings, ...usersSchema.parse(authInfo?.extra) }),
    { maxRequestBodySize: MESSAGE_MB * 2 ** 20 },
  );
  return {
    close,
    handle({ req, var: { grant } }) {
      const named = { user: req.query("user") ?? grant.user, also: req.queries("also") ?? grant.also };
      const users = validate(usersSchema, named, "query");
      authorise(grant, users);
      return fetch(req.raw, { authInfo: { token: "", clientId: users.user, scopes: [], extra: users } });
    },
  };
}
