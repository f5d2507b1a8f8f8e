// A user's token is its grant, signed with the server's own token. So no server keeps a list, and all that share the
// one secret accept the same tokens.
import { createHmac, timingSafeEqual } from "node:crypto";
import { isoMoment, MemlabError, nameSchema } from "@agent-memlab/core";
import { schemas } from "@agent-memlab/pipeline";
import * as z from "zod";

/** A user could try short secrets against their own token's signature until one fitted. */
const SHORTEST_SECRET = 16;
const USER_TOKEN = /^memlab\.([\w-]+)\.([\w-]+)$/;

export const grantSchema = z.strictObject({
  user: nameSchema.describe("The only user whose memories the token reads and writes."),
  also: schemas.recallOptions.shape.also.describe("Other users whom it may name in `also`."),
  expiresAt: isoMoment.optional(),
});

/** With no user, it covers everyone. */
export type Grant = Partial<z.output<typeof grantSchema>>;

const signed = (secret: string, text: string): string => createHmac("sha256", secret).update(text).digest("base64url");

/** Their digests are compared, so that the time taken tells nothing, not even the length. */
const areSame = (a: string, b: string): boolean =>
  timingSafeEqual(Buffer.from(signed("", a)), Buffer.from(signed("", b)));

export function tokenFor(secret: string, grant: z.output<typeof grantSchema>): string {
  if (secret.length < SHORTEST_SECRET) {
    const message = `MEMLAB_TOKEN must have at least ${SHORTEST_SECRET} characters to sign a user's token.`;
    throw new MemlabError("INVALID_INPUT", message);
  }
  const claims = Buffer.from(JSON.stringify(grant)).toString("base64url");
  return `memlab.${claims}.${signed(secret, claims)}`;
}

/** Undefined for a token that is wrong, or has expired. */
export function grantOf(secret: string, token: string): Grant | undefined {
  if (areSame(token, secret)) return {};
  const [, claims, signature = ""] = USER_TOKEN.exec(token) ?? [];
  if (claims === undefined || !areSame(signature, signed(secret, claims))) return undefined;
  const grant = grantSchema.parse(JSON.parse(Buffer.from(claims, "base64url").toString()));
  return grant.expiresAt && Date.parse(grant.expiresAt) <= Date.now() ? undefined : grant;
}
