// OpenAI's Chat Completions returns no reasoning. Compatible servers do, each in fields of its own.
import { isListOfObjects } from "./content.ts";
import type { Payload, Raw } from "./format.ts";
import { ciphertextIn } from "./media.ts";
import { joined, jsonPayload, reasoningPayload, textsOf, unknownPayload } from "./payload.ts";

function detailPayload(detail: Raw): Payload {
  const text = detail.text ?? detail.summary ?? detail.thinking;
  const ciphertext = detail.signature ?? detail.data;
  return (text ?? ciphertext) == null ? unknownPayload(detail) : reasoningPayload(text, ciphertext);
}

/** Undefined for a message with none. */
export function chatReasoning(message: Raw): Payload | undefined {
  const details = message.reasoning_details ?? message.thinking_blocks ?? [];
  const detailed = isListOfObjects(details) ? joined(details.map(detailPayload)) : jsonPayload(details);
  const plain = message.reasoning_content || message.reasoning;
  // The details usually say the same again, in pieces.
  const texts = plain && plain !== detailed.texts.join("") ? [...textsOf(plain), ...detailed.texts] : detailed.texts;
  const media = [...detailed.media, ...ciphertextIn(message.extra_content)];
  return texts.length + media.length > 0 ? { texts, media } : undefined;
}
