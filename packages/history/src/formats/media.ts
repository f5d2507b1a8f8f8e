// Finds what no tokenizer can count: files, and the ciphertext that stands for hidden text.
import { fieldsIn, isObject } from "./content.ts";
import type { Attachment, Media, Raw } from "./format.ts";

/** A URL or one of OpenAI's file ids. Base64 has no colon. */
export const isLink = (text: string): boolean => /^(?!data:)[a-z][a-z\d+.-]{1,15}:\S+$|^file-\w{1,64}$/.test(text);

/** The base64 or the bytes, out of whatever wraps them. A link has neither. */
function inlineData(data: unknown): string | Uint8Array | undefined {
  if (typeof data === "string") return isLink(data) ? undefined : data;
  if (data instanceof URL) return inlineData(data.href);
  if (data instanceof ArrayBuffer) return new Uint8Array(data);
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  if (!isObject(data)) return undefined;
  // What JSON makes of a Buffer.
  if (data.type === "Buffer" && Array.isArray(data.data)) return Uint8Array.from(data.data);
  // `ai` 7 and Anthropic tag their data, and OpenAI Chat wraps its URLs.
  return inlineData(data.data ?? data.url);
}

export function media(type: Media["type"], source?: unknown): Attachment {
  const data = inlineData(source);
  return { type, bytes: typeof data === "string" ? Math.ceil(data.length * 0.75) : (data?.length ?? 0), data };
}

export function fileMedia(mimeType: unknown, source: unknown, filename?: unknown): Attachment {
  const file = media("document", source);
  const inUrl = typeof file.data === "string" ? /^data:([\w/.+-]+)/.exec(file.data)?.[1] : undefined;
  const declared = String(mimeType ?? inUrl);
  const family = /^(image|audio|video|text)/.exec(declared)?.[0] as Media["type"] | undefined;
  return { ...file, type: family ?? "document", isPdf: /pdf$/i.test(declared) || /\.pdf$/i.test(String(filename)) };
}

/** Providers' names for media do not clash, so one list serves every format that gives its parts a `type`. */
export function fileIn(part: Raw): Attachment | undefined {
  switch (part.type) {
    case "image":
    case "image_url":
    case "input_image":
    case "image-data":
    case "image-url":
    case "image-file-id":
    case "image-file-reference":
    case "computer_screenshot":
    case "image_generation_call": {
      const source = part.source ?? part.image ?? part.image_url ?? part.data ?? part.url ?? part.result;
      return media((part.image_url?.detail ?? part.detail) === "low" ? "thumbnail" : "image", source);
    }
    case "input_audio":
      return media("audio", part.input_audio ?? part.audio_url);
    case "audio":
      return media("audio", part.audio ?? part.data ?? part.url);
    case "video":
    case "input_video_reference":
      return media("video", part.data);
    case "text-plain":
      return typeof part.text === "string" ? undefined : media("text", part.data);
    case "document":
      return ["text", "content"].includes(part.source?.type) ? undefined : fileMedia("application/pdf", part.source);
    case "file":
    case "reasoning-file":
    case "input_file":
    case "media":
    case "file-data":
    case "file-url":
    case "file-id":
    case "file-reference":
    case "item_reference": {
      if (part.data?.type === "text") return undefined;
      const { file_data, filename, mediaType } = isObject(part.file) ? part.file : part;
      const declared = part.mediaType ?? mediaType ?? part.mimeType ?? part.mime_type;
      return fileMedia(declared, file_data ?? part.data ?? part.url ?? part.file, filename ?? part.filename);
    }
    default:
      return undefined;
  }
}

/** In snake case for providers' own formats, and in camel case for the AI SDK. */
const CIPHERTEXT_KEY = /encrypted_?(content|stdout)$|^thought_?signature$|^redacted_?data$/i;

export const isCiphertext = (key: string, value: unknown, holder: Raw): boolean =>
  typeof value === "string" && (CIPHERTEXT_KEY.test(key) || (key === "data" && holder.type === "reasoning.encrypted"));

export function ciphertextIn(value: unknown): Attachment[] {
  const found: Attachment[] = [];
  for (const field of fieldsIn(value)) if (isCiphertext(...field)) found.push(media("encrypted", field[1]));
  return found;
}
