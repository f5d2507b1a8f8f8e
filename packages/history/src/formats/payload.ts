import { fieldsIn, isObject, partsOf } from "./content.ts";
import type { Attachment, Part, Payload, Raw } from "./format.ts";
import { isKnown, typeOf } from "./known-types.ts";
import { ciphertextIn, fileIn, isCiphertext, isLink, media } from "./media.ts";

/** Text as it is, and anything else as JSON. */
export const textsOf = (...values: unknown[]): string[] =>
  values.filter((value) => value != null).map((value) => (typeof value === "string" ? value : JSON.stringify(value)));

export const joined = (payloads: readonly Payload[]): Payload => ({
  texts: payloads.flatMap((payload) => payload.texts),
  media: payloads.flatMap((payload) => payload.media),
});

/** A file's name, id and media type are shorter than this, and its estimate covers them. */
const LONGEST_LABEL = 200;

const isBinary = (value: unknown): boolean => value instanceof ArrayBuffer || ArrayBuffer.isView(value);

/** A file, and whatever else its part holds: a long caption, a signature, or data where none was expected. */
function filePayload(part: Raw, file: Attachment): Payload {
  const payload: Payload = { texts: [], media: [file, ...ciphertextIn(part)] };
  for (const [key, value, holder] of fieldsIn(part)) {
    if (isBinary(value) && file.bytes === 0) payload.media.push(media("text", value));
    if (typeof value !== "string" || value.length <= LONGEST_LABEL || value === file.data) continue;
    if (!isLink(value) && !isCiphertext(key, value, holder)) payload.texts.push(value);
  }
  return payload;
}

/** Any value as its JSON, with files, bytes and ciphertext priced apart. */
export function jsonPayload(value: unknown): Payload {
  const apart: Payload[] = [];
  const json: string | undefined = JSON.stringify(value, function (this: Raw, key, written) {
    // Not `written`, in which a Buffer has become a list of numbers.
    const field = this[key];
    const file = isObject(field) && fileIn(field);
    if (file) apart.push(filePayload(field, file));
    else if (isCiphertext(key, field, this)) apart.push({ texts: [], media: [media("encrypted", field)] });
    else if (isBinary(field)) apart.push({ texts: [], media: [media("text", field)] });
    else if (key !== "cache_control") return written;
    return undefined;
  });
  return joined([{ texts: textsOf(json), media: [] }, ...apart]);
}

/** It may stand for a file that the provider fetches, so it costs its JSON and a file of unknown size. */
export function unknownPayload(part: Raw, type = typeOf(part)): Payload {
  const { texts, media: found } = jsonPayload(part);
  return { texts, media: [...found, { ...media("document"), unknownPart: type }] };
}

const TEXT_TYPES = new Set(["text", "input_text", "output_text", "refusal"]);

function otherPayload(part: Raw): Payload {
  const file = fileIn(part);
  if (file) return filePayload(part, file);
  // A compaction that is only an id stands for text that the provider keeps.
  const isCompaction = typeOf(part) === "openai.compaction" && ciphertextIn(part).length > 0;
  return isCompaction || isKnown(part) ? jsonPayload(part) : unknownPayload(part);
}

/** Reads a part that is neither reasoning nor tool traffic. */
export function contentPart(raw: Raw): Part {
  const text = raw.text ?? raw.refusal;
  return TEXT_TYPES.has(raw.type) && typeof text === "string"
    ? { kind: "text", raw, texts: [text], media: [] }
    : { kind: "other", raw, ...otherPayload(raw) };
}

/** What a tool returned: text, a list of parts, or some other JSON. */
export function payloadOf(content: unknown): Payload {
  const parts = partsOf(isObject(content) ? [content] : content);
  if (!parts) return { texts: textsOf(content), media: [] };
  return joined(parts.map((part) => (part.type === undefined ? jsonPayload(part) : contentPart(part))));
}

/**
 * The text may be a summary, or empty. The ciphertext holds the reasoning in full, so what it has beyond the text's
 * length is the hidden rest.
 */
export function reasoningPayload(text: unknown, ciphertext: unknown): Payload {
  const texts = textsOf(text);
  const whole = media("encrypted", ciphertext);
  const bytes = whole.bytes - new TextEncoder().encode(texts[0]).length;
  return { texts, media: bytes > 0 ? [{ ...whole, bytes }] : [] };
}
