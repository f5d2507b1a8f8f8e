import { ANALYSER_ID, indexTerms, lengthOf, type Memory, type Ref } from "@agent-memlab/core";
import { pacedEach } from "../pace.ts";
import { IS_OWNED } from "./lookups.ts";
import type { Query, Server } from "./server.ts";
import { lockAccount, writing } from "./transactions.ts";

const PAGE = 500;

type Text = { ref: Ref; text: string };

/** For memories that have none. Returns their lengths. */
export async function addPostings(query: Query, owner: string, texts: readonly Text[]): Promise<number[]> {
  const postings: { term: string; ref: Ref; count: number }[] = [];
  const lengths: number[] = [];
  await pacedEach(texts, ({ ref, text }) => {
    const terms = indexTerms(text);
    const counts = new Map<string, number>();
    for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
    for (const [term, count] of counts) postings.push({ term, ref, count });
    lengths.push(lengthOf(terms));
  });
  await query(
    "INSERT INTO memlab_postings SELECT $1, * FROM json_to_recordset($2) AS (term text, ref integer, count integer)",
    [owner, JSON.stringify(postings)],
  );
  return lengths;
}

/** Returns the last ref that it dealt with, if there was any. */
async function rebuildPage(query: Query, owner: string, after: Ref, force: boolean): Promise<Ref | undefined> {
  await lockAccount(query, owner);
  const page = await query<{ ref: Ref; memory: string }>(
    `SELECT ref, memory FROM memlab_memories
     WHERE owner = $1 AND ref > $2 AND ($3 OR analyser <> $4) ORDER BY ref LIMIT ${PAGE}`,
    [owner, after, force, ANALYSER_ID],
  );
  if (page.length === 0) return undefined;
  const refs = page.map(({ ref }) => ref);
  const texts = page.map(({ ref, memory }) => ({ ref, text: (JSON.parse(memory) as Memory).text }));
  await query(`DELETE FROM memlab_postings WHERE ${IS_OWNED} AND ref = ANY ($2)`, [owner, refs]);
  await query(
    `UPDATE memlab_memories SET length = ($3::integer[])[array_position($2, ref)], analyser = $4
     WHERE owner = $1 AND ref = ANY ($2::integer[])`,
    [owner, refs, await addPostings(query, owner, texts), ANALYSER_ID],
  );
  return refs.at(-1);
}

/** Analyses again the memories that another release analysed, or with `force` all of them, a page per transaction. */
export async function rebuildPostings(server: Server, { force }: { force: boolean }): Promise<void> {
  for (const { owner } of await server.query<{ owner: string }>("SELECT owner FROM memlab_users")) {
    for (let last: Ref | undefined = 0; last !== undefined; ) {
      const after: Ref = last;
      last = await writing(server, (query) => rebuildPage(query, owner, after, force));
    }
  }
  await server.query("UPDATE memlab_settings SET analyser = $1", [ANALYSER_ID]);
}
