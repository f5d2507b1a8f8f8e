import { isListOfObjects, withBlankLine } from "./content.ts";
import type { Attachment, Format, Part, Raw } from "./format.ts";
import { fileMedia, media } from "./media.ts";
import { joined, jsonPayload, textsOf, unknownPayload } from "./payload.ts";

// The REST API and the Python SDK's dumps spell these fields in snake case.
const callIn = (part: Raw): Raw | undefined => part.functionCall ?? part.function_call;
const responseIn = (part: Raw): Raw | undefined => part.functionResponse ?? part.function_response;

/** Fields whose JSON holds all that the model reads of them. */
const KNOWN_FIELD =
  /^(executable_?code|code_?execution_?result|tool_?(call|response)|audio_?transcription|thought(_?signature)?|part_?metadata)$/i;

function mediaIn(part: Raw): Attachment[] {
  const file = part.inlineData ?? part.inline_data ?? part.fileData ?? part.file_data;
  const signature = part.thoughtSignature ?? part.thought_signature;
  return [
    ...(file ? [fileMedia(file.mimeType ?? file.mime_type, file.data)] : []),
    ...(signature ? [media("encrypted", signature)] : []),
  ];
}

function readPart(raw: Raw): Part {
  const [call, response, found] = [callIn(raw), responseIn(raw), mediaIn(raw)];
  // Ids are optional on either side, so the name is the link.
  if (call) return { kind: "call", raw, link: call.name, id: call.id, texts: textsOf(call.args), media: found };
  if (response) {
    const payload = joined([
      { texts: textsOf(response.response), media: found },
      ...(response.parts ?? []).map(readPart),
    ]);
    return { kind: "result", raw, link: response.name, id: response.id, ...payload };
  }
  if (typeof raw.text === "string") {
    return { kind: raw.thought ? "reasoning" : "text", raw, texts: [raw.text], media: found };
  }
  const isFile = found.some(({ type }) => type !== "encrypted");
  if (isFile) return { kind: "other", raw, texts: [], media: found };
  const unknown = Object.keys(raw).find((field) => raw[field] != null && !KNOWN_FIELD.test(field));
  return { kind: "other", raw, ...(unknown ? unknownPayload(raw, unknown) : jsonPayload(raw)) };
}

/** The `contents` of Google's Gemini API. */
export const geminiContents: Format = {
  name: "geminiContents",
  provider: "google",
  shape: "{ role, parts } with the role user or model",
  rules: {
    results: "next message",
    opensOnHuman: true,
    callsOpenReply: true,
    neverEndsOnAssistant: true,
    needsCurrentTurn: true,
  },

  // The AI SDK's UI messages have `parts` too, each with a type.
  recognises: ({ parts }) => isListOfObjects(parts) && parts.every((part) => part.type === undefined),

  read(content) {
    const raws = content.parts ?? (content.role && !("content" in content) ? [] : undefined);
    if (!isListOfObjects(raws)) return undefined;
    const parts = raws.map(readPart);
    if (content.role === "model") return { role: "assistant", parts };
    if (!["user", "function", "tool"].includes(content.role || "user")) return undefined;
    return { role: parts.some((part) => part.kind === "result") ? "tool" : "human", parts };
  },

  withParts: (content, parts) => ({ ...content, parts }),

  withResultText(part, text) {
    const field = part.functionResponse ? "functionResponse" : "function_response";
    const { parts: _attachments, ...response } = part[field];
    return { ...part, [field]: { ...response, response: { output: text } } };
  },

  withPreface(content, text) {
    const parts: Raw[] = content.parts ?? [];
    return {
      ...content,
      parts: parts.toSpliced(parts.findLastIndex(responseIn) + 1, 0, { text: withBlankLine(text) }),
    };
  },

  humanMessage: (text) => ({ role: "user", parts: [{ text }] }),
};
