// PDF libraries are asynchronous and large, and all that is needed here is one number from the page tree.
import { strFromU8, Unzlib } from "fflate/browser";

/** Bounds the work on a file whose streams inflate a thousandfold. */
const MOST_INFLATED = 32_000_000;
const CHUNK = 4096;

const TOKEN = /<<|>>|endobj|\/Type\s*\/(\w+)|\/Count\s+(\d+)\b(?!\s+\d+\s+R)|\bstream(?:\r\n?|\n)/g;

type Dictionary = { type?: string; count?: number };
type PageCounts = { largestCount: number; pages: number; inflated: number };

/** Throws if the stream is encrypted, damaged or too large. */
function inflate(stream: Uint8Array, counts: PageCounts): string {
  let text = "";
  const inflater = new Unzlib((chunk) => {
    counts.inflated += chunk.length;
    if (counts.inflated > MOST_INFLATED) throw new RangeError("The PDF's object streams are too large.");
    text += strFromU8(chunk, true);
  });
  for (let at = 0; at < stream.length; at += CHUNK) {
    inflater.push(stream.subarray(at, at + CHUNK), at + CHUNK >= stream.length);
  }
  return text;
}

/** Counts the dictionaries in a text, and returns where its object streams lie. Other streams are skipped. */
function scan(text: string, counts: PageCounts): [start: number, end: number][] {
  const objectStreams: [number, number][] = [];
  const open: Dictionary[] = [];
  let closed: Dictionary | undefined;
  const tokens = new RegExp(TOKEN);
  for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
    const [token, type, count] = match;
    if (token === "<<") open.push({});
    // A title may hold brackets that never close.
    else if (token === "endobj") open.length = 0;
    else if (token === ">>") {
      closed = open.pop();
      if (closed?.type === "Page") counts.pages++;
      if (closed?.type === "Pages") counts.largestCount = Math.max(counts.largestCount, closed.count ?? 0);
    } else if (type ?? count) Object.assign(open.at(-1) ?? {}, type ? { type } : { count: Number(count) });
    else if (open.length === 0) {
      const end = text.indexOf("endstream", tokens.lastIndex);
      if (end < 0) break;
      if (closed?.type === "ObjStm") objectStreams.push([tokens.lastIndex, end]);
      tokens.lastIndex = end;
    }
  }
  return objectStreams;
}

/** Undefined if they cannot be counted. */
export function pdfPages(pdf: Uint8Array): number | undefined {
  const counts: PageCounts = { largestCount: 0, pages: 0, inflated: 0 };
  // Each byte becomes one character, so places in the text are places in the file.
  const objectStreams = scan(new TextDecoder("latin1").decode(pdf), counts);
  try {
    // Since PDF 1.5, the page tree is usually compressed into these.
    for (const [start, end] of objectStreams) scan(inflate(pdf.subarray(start, end), counts), counts);
  } catch {
    return undefined;
  }
  // The root of the tree has the largest count. Pages come second, because an edited file holds old copies of them.
  return counts.largestCount || counts.pages || undefined;
}
