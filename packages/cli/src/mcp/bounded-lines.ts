import type { RequestId } from "@modelcontextprotocol/server";

const NEWLINE = 0x0a;
const EDGE_BYTES = 1024;

// Only `params` can be large, so a request's id lies before it or after it, among the two other members.
const ID = String.raw`"id"\s*:\s*(-?\d+|"(?:[^"\\]|\\.)*")`;
const OTHER = String.raw`"(?:jsonrpc|method)"\s*:\s*"[^"]*"`;
const ID_AT_START = new RegExp(String.raw`^\s*\{\s*(?:${OTHER}\s*,\s*)*${ID}\s*,`);
const ID_AT_END = new RegExp(String.raw`,\s*${ID}(?:\s*,\s*${OTHER})*\s*\}\s*$`);

function requestId(start: Buffer, end: Buffer): RequestId | undefined {
  const [, json = ""] = ID_AT_START.exec(start.toString()) ?? ID_AT_END.exec(end.toString()) ?? [];
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/**
 * Yields each line whole, unless it has more than `limit` bytes: the SDK's transport would close on such a line.
 * Only its two ends are kept, to give `refuse` the id of the request, if it is one.
 */
export async function* boundedLines(
  input: AsyncIterable<Buffer>,
  limit: number,
  refuse: (id: RequestId | undefined) => void,
): AsyncGenerator<Buffer> {
  let [pieces, bytes] = [[] as Buffer[], 0];
  for await (let rest of input) {
    while (rest.length > 0) {
      const piece = rest.subarray(0, rest.indexOf(NEWLINE) + 1 || rest.length);
      rest = rest.subarray(piece.length);
      pieces.push(piece);
      bytes += piece.length;
      if (bytes > limit) {
        const kept = Buffer.concat(pieces);
        pieces = [kept.subarray(0, EDGE_BYTES), kept.subarray(-EDGE_BYTES)];
      }
      if (piece.at(-1) !== NEWLINE) continue;
      if (bytes > limit) refuse(requestId(pieces[0]!, pieces[1]!));
      else yield Buffer.concat(pieces);
      [pieces, bytes] = [[], 0];
    }
  }
}
