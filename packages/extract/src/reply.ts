import * as z from "zod";

const claimSchema = z.object({
  turn: z.coerce.number().pipe(z.int()),
  quote: z.string().trim().min(1),
  key: z.string(),
  text: z.string().trim().min(1),
});

/** What a model says that a turn states. Nothing in it is trusted until it has been checked. */
export type Claim = z.output<typeof claimSchema>;

export const LONGEST_REPLY = 200_000;
const replySchema = z.union([
  z.array(z.unknown()),
  z.object({ facts: z.array(z.unknown()) }).transform((it) => it.facts),
]);

/** Models put their thinking, a code fence or a sentence around the JSON. */
function jsonIn(reply: string): unknown {
  const answer = reply.split(/<\/think(?:ing)?>/).at(-1)!;
  const from = answer.search(/\{\s*"|\[\s*(?:[{\]]|null)/);
  try {
    return JSON.parse(answer.slice(from, answer.lastIndexOf(answer[from] === "{" ? "}" : "]") + 1));
  } catch {
    return undefined;
  }
}

/**
 * The claims in a reply, with undefined for each that is malformed. A reply that cannot be read gives undefined, and
 * must not be taken for one that found no facts: broken JSON is not mended, because its missing end may have held some.
 */
export function readReply(reply: unknown): (Claim | undefined)[] | undefined {
  if (typeof reply !== "string" || reply.length > LONGEST_REPLY) return undefined;
  const claims = replySchema.safeParse(jsonIn(reply)).data?.map((claim) => claimSchema.safeParse(claim).data);
  return claims?.length === 0 || claims?.some(Boolean) ? claims : undefined;
}
