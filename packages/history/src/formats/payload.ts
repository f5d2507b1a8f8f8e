import { isObject, partsOf } from "./content.ts";
import type { Media, Part, Payload, Raw } from "./format.ts";

/** The size of base64 or binary data. A link has none. */
function bytesOf(data: unknown): number {
  if (typeof data === "string") return /^(https?|gs):/.test(data) ? 0 : Math.ceil(data.length * 0.75);
  return (data as ArrayBuffer | undefined)?.byteLength ?? 0;
}

export const media = (type: Media["type"], data?: unknown): Media => ({ type, bytes: bytesOf(data) });

export function fileMedia(mimeType: unknown, data: unknown): Media {
  const declared = mimeType ?? (typeof data === "string" ? /^data:(\w+)/.exec(data)?.[1] : undefined);
  const family = /^(image|audio|video|text)/.exec(String(declared))?.[0] as Media["type"] | undefined;
  return media(family ?? "document", data);
}

/** Providers' names for media do not clash, so one list serves every format that gives its parts a `type`. */
function mediaIn(part: Raw): Media | undefined {
  switch (part.type) {
    case "image":
    case "image_url":
    case "input_image":
    case "image-data":
    case "image-url":
    case "image-file-id":
    case "computer_screenshot":
    case "image_generation_call": {
      const data = part.source?.data ?? part.image ?? part.image_url?.url ?? part.image_url ?? part.data;
      return media((part.image_url?.detail ?? part.detail) === "low" ? "thumbnail" : "image", data);
    }
    case "input_audio":
      return media("audio", part.input_audio?.data ?? part.audio_url);
    case "input_video_reference":
      return media("video");
    case "document":
      return ["text", "content"].includes(part.source?.type) ? undefined : media("document", part.source?.data);
    case "file":
    case "input_file":
    case "media":
    case "file-data":
    case "file-url":
    case "file-id":
    case "item_reference":
      return fileMedia(part.mediaType, part.file?.file_data ?? part.file_data ?? part.data);
    default:
      return undefined;
  }
}

/** Text as it is, and anything else as JSON. */
export const textsOf = (...values: unknown[]): string[] =>
  values.filter((value) => value != null).map((value) => (typeof value === "string" ? value : JSON.stringify(value)));

/** A part of any type, known or not, so that none is free: its JSON, with media and ciphertext priced apart. */
function payloadOfUnknown(part: Raw): Payload {
  const found: Media[] = [];
  const json: string | undefined = JSON.stringify(part, (key, value) => {
    if (key === "cache_control") return undefined;
    const item = key === "encrypted_content" ? media("encrypted", value) : isObject(value) && mediaIn(value);
    if (!item) return value;
    found.push(item);
    return undefined;
  });
  return { texts: textsOf(json), media: found };
}

const TEXT_TYPES = new Set(["text", "input_text", "output_text", "refusal"]);

/** Reads a part that is neither reasoning nor tool traffic. */
export function contentPart(raw: Raw): Part {
  const text = raw.text ?? raw.refusal;
  return TEXT_TYPES.has(raw.type) && typeof text === "string"
    ? { kind: "text", raw, texts: [text], media: [] }
    : { kind: "other", raw, ...payloadOfUnknown(raw) };
}

/** What a tool returned: text, a list of parts, or some other JSON. */
export function payloadOf(content: unknown): Payload {
  const parts = partsOf(isObject(content) ? [content] : content)?.map(contentPart);
  if (!parts) return { texts: textsOf(content), media: [] };
  return { texts: parts.flatMap((part) => part.texts), media: parts.flatMap((part) => part.media) };
}

/** Reasoning that the provider hides comes back as ciphertext, whose size is the only sign of its cost. */
export function reasoningPayload(text: unknown, ciphertext: unknown): Payload {
  return { texts: textsOf(text), media: !text && ciphertext ? [media("encrypted", ciphertext)] : [] };
}
