// Providers' caching and signing rules, written from their documentation. Nothing here imports the packer.
import { createHash } from "node:crypto";
import { faultsIn } from "./validators.ts";

const MARKERS = ["cache_control", "prompt_cache_breakpoint"];
const hash = (value) =>
  createHash("sha1")
    .update(JSON.stringify(value, (key, field) => (MARKERS.includes(key) ? undefined : field)))
    .digest("hex");

const partsOf = (content) => (typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []));

/** Each block with its role. A string is the same as one text block. */
const blocksOf = (messages) =>
  messages.flatMap(({ content, output, type, ...rest }) => {
    const parts = partsOf(content ?? output).map((part) => ({ ...part, type: part.type.replace("input_", "") }));
    return parts.length > 0 ? parts.map((part) => ({ ...rest, ...part })) : [{ type, ...rest }];
  });

/** A cache that writes only at a marker, and reads only what was written, at a marker or `lookBack` blocks before one. */
export function promptCache({ lookBack }) {
  const written = new Set();
  return function send(messages) {
    const blocks = blocksOf(messages);
    const marked = blocks.flatMap((block, i) => (MARKERS.some((name) => block[name]) ? i + 1 : []));
    if (marked.length > 4) throw new Error("more than four cache markers");
    const reached = marked.flatMap((end) => Array.from({ length: Math.min(end, lookBack + 1) }, (_, n) => end - n));
    const read = Math.max(0, ...reached.filter((end) => written.has(hash(blocks.slice(0, end)))));
    for (const end of marked) written.add(hash(blocks.slice(0, end)));
    return { read, unread: blocks.length - read };
  };
}

const isThinking = ({ type }) => type === "thinking";
const isQuestion = ({ role, content }) =>
  role === "user" && partsOf(content).every(({ type }) => type !== "tool_result");

/** Claude's thinking for this request, signed over all of it. */
export const signedThinking = (messages, thinking) => ({
  type: "thinking",
  thinking,
  signature: hash(blocksOf(messages)),
});

/** Why Claude would refuse a request. With `drop_block` it drops stale thinking instead. */
export function refusals({ messages, blockBinding }) {
  const blocks = blocksOf(messages);
  const stale = blocks.filter((block, i) => isThinking(block) && block.signature !== hash(blocks.slice(0, i)));
  const firstReply = messages[messages.findLastIndex(isQuestion) + 1];
  return [
    ...faultsIn("anthropicMessages", messages),
    ...(blockBinding?.prefix_mismatch_behavior === "drop_block" ? [] : stale.map((it) => `stale: ${it.thinking}`)),
    ...(firstReply && !isThinking(firstReply.content[0]) ? ["the open turn does not begin with thinking"] : []),
  ];
}
