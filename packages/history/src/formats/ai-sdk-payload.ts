import type { Attachment, Part, Payload, Raw } from "./format.ts";
import { ciphertextIn, media } from "./media.ts";
import { jsonPayload, payloadOf, textsOf, unknownPayload } from "./payload.ts";

const PLAIN_OUTPUT = /^((error-)?(text|json)|execution-denied)$/;
/** How a PNG, a JPEG and a WebP begin in base64. */
const BASE64_IMAGE = /^(iVBORw0KGgo|\/9j\/|UklGR)/;

/** A provider decodes the files and ciphertext in its own tools' JSON. In any other tool's, the model reads them as text. */
export function resultPayload({ output, result }: Raw, ranByProvider: boolean): Payload {
  const { type, value = output } = output ?? {};
  if (type === "content") return payloadOf(value);
  if (type !== undefined && !PLAIN_OUTPUT.test(type)) return unknownPayload(output);
  if (!ranByProvider || typeof value !== "object") return { texts: textsOf(value ?? result), media: [] };
  return BASE64_IMAGE.test(value?.result) ? { texts: [], media: [media("image", value.result)] } : jsonPayload(value);
}

/** Tools that a system message defines for Claude. */
function toolChangesIn({ providerOptions }: Raw): Attachment[] {
  const changes = providerOptions?.anthropic?.toolChanges;
  return changes ? [{ type: "text", bytes: JSON.stringify(changes).length }] : [];
}

/**
 * The parts with what travels in `providerOptions`, theirs and the message's. Providers repeat one ciphertext on several
 * parts and send it once, so it is counted once.
 */
export function withProviderOptions(parts: Part[], message: Raw): Part[] {
  const seen = new Set<Attachment["data"]>();
  const isNew = ({ type, data }: Attachment): boolean => type !== "encrypted" || (!seen.has(data) && !!seen.add(data));
  const ofMessage = [...ciphertextIn(message.providerOptions), ...toolChangesIn(message)];
  return parts.map((part, position) => {
    const carried = [...ciphertextIn(part.raw.providerOptions), ...(position === parts.length - 1 ? ofMessage : [])];
    return { ...part, media: [...part.media, ...carried].filter(isNew) };
  });
}
