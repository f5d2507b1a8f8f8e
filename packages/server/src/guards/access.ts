import type { MiddlewareHandler } from "hono";
import { HttpError } from "../errors.ts";
import { type Grant, grantOf } from "./tokens.ts";

export type Guarded = { Variables: { grant: Grant } };

export const requireToken =
  (secret: string): MiddlewareHandler<Guarded> =>
  (context, next) => {
    const token = /^Bearer +(.+)$/i.exec(context.req.header("Authorization") ?? "")?.[1];
    const grant = token === undefined ? undefined : grantOf(secret, token);
    if (!grant) {
      const advice = 'Send the header "Authorization: Bearer TOKEN".';
      throw new HttpError("UNAUTHORIZED", token === undefined ? advice : "The token is wrong, or has expired.");
    }
    context.set("grant", grant);
    return next();
  };

/** Runs before the fields are validated, so it refuses all that it does not recognise. */
export function authorise(grant: Grant, { user, also = [] }: { user?: unknown; also?: unknown }): void {
  if (grant.user === undefined) return;
  if (user !== grant.user) {
    throw new HttpError(
      "FORBIDDEN",
      `This token is limited to the user ${JSON.stringify(grant.user)}. Name that user.`,
    );
  }
  if (!Array.isArray(also) || !also.every((other) => other === user || grant.also?.includes(other))) {
    throw new HttpError("FORBIDDEN", "also names a user whom this token may not read.");
  }
}

export function requireEveryone(grant: Grant, what: string): void {
  if (grant.user !== undefined) throw new HttpError("FORBIDDEN", `${what} needs the server's own token.`);
}
