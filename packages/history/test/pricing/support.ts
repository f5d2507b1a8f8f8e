import { packHistory } from "agent-memlab/history";
import { zlibSync } from "fflate";

export const user = (...content) => ({ role: "user", content });
export const assistant = (...content) => ({ role: "assistant", content });
export const text = (text, more = {}) => ({ type: "text", text, ...more });
export const base64 = (bytes) => Buffer.from(bytes).toString("base64");

/** Base64 of this many bytes that look random. */
export const ciphertext = (bytes, seed = 7) =>
  base64(Uint8Array.from({ length: bytes }, (_, at) => Math.imul(at + seed, at * 0x9e3779b1) >>> 13));

/** The tokens of a request with these messages between two questions. */
export async function tokensOf(format, messages, options = {}) {
  const [first, last] = ["Go", "Ok"].map(format.humanMessage);
  const { tokens, dropped } = await packHistory([first, ...messages, last], { budget: 1e8, format, ...options });
  if (dropped.length > 0) throw new Error(`Message ${dropped[0].index} was dropped, and so not priced.`);
  return tokens;
}

/** What these messages add to a request. */
export const costOf = async (format, messages, options = {}) =>
  (await tokensOf(format, messages, options)) - (await tokensOf(format, [], options));

/** As much of a PNG as states its size. */
export function png(width, height) {
  const head = Buffer.from("89504e470d0a1a0a0000000d49484452000000000000000008060000", "hex");
  head.writeUInt32BE(width, 16);
  head.writeUInt32BE(height, 20);
  return head;
}

/** As much of a JPEG as states its size, after 120 kB of metadata. */
export function jpeg(width, height) {
  const metadata = Buffer.concat([Buffer.from("ffe1ea62", "hex"), Buffer.alloc(60_000)]);
  const frame = Buffer.from("ffc00011080000000003", "hex");
  frame.writeUInt16BE(height, 5);
  frame.writeUInt16BE(width, 7);
  return Buffer.concat([Buffer.from("ffd8", "hex"), metadata, metadata, frame]);
}

export const pdfStream = (dictionary, bytes) =>
  Buffer.concat(
    [`9 0 obj\n<<${dictionary}>>\nstream\r\n`, bytes, "\r\nendstream\nendobj\n"].map((it) => Buffer.from(it)),
  );

/** A PDF with an outline of 999 entries, and a picture of `padding` bytes. */
export function pdf(pages, { padding = 0, compressed = false } = {}) {
  const objects = [
    "<< /Type /Outlines /Count 999 >>",
    `<</Count ${pages}/Resources<</Font<</F1<</Type/Font>>>>>>/Kids[${"3 0 R ".repeat(pages)}]/Type/Pages>>`,
    ...Array(pages).fill("<< /Type /Page /Parent 2 0 R >>"),
  ];
  const tree = compressed
    ? pdfStream("/Type/ObjStm/Filter/FlateDecode", zlibSync(Buffer.from(objects.join(" "))))
    : Buffer.from(objects.map((object, n) => `${n + 1} 0 obj\n${object}\nendobj\n`).join(""));
  const picture = pdfStream("/Subtype/Image", Buffer.alloc(padding, "\xff<</Type/Pages/Count 777>>", "latin1"));
  return Buffer.concat([
    Buffer.from("%PDF-1.7\n8 0 obj <</Title (a << b)>> endobj\n"),
    picture,
    tree,
    Buffer.from("%%EOF"),
  ]);
}
