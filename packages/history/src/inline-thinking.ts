// Open models write their reasoning into the reply's own text, between tags.

/** Code is matched too, so that a reply which quotes a tag keeps it. */
const CODE_OR_TAG = /```[\s\S]*?(?:```|$)|`[^`\n]*`|<(think|thinking|thought)>|\[(think)\]/gi;
/** Some chat templates put the opening tag in the prompt. A sentence about the closing one has a space before it. */
const FIRST_TAG = /<think>|[ `]<\/think>|(<\/think>)/i;

export function withoutInlineThinking(reply: string): string {
  const first = FIRST_TAG.exec(reply);
  const start = first?.[1] ? first.index + first[0].length : 0;
  const tokens = new RegExp(CODE_OR_TAG);
  const unclosed = new Set<string>();
  const spoken: string[] = [];
  let from = start;
  tokens.lastIndex = start;
  for (let token = tokens.exec(reply); token; token = tokens.exec(reply)) {
    const pattern = token[1] ? `</${token[1].toLowerCase()}>` : token[2] && "\\[/think]";
    if (!pattern || unclosed.has(pattern)) continue;
    const closing = Object.assign(new RegExp(pattern, "gi"), { lastIndex: tokens.lastIndex });
    const before = reply.slice(from, token.index);
    if (closing.test(reply)) {
      spoken.push(before);
      from = tokens.lastIndex = closing.lastIndex;
    } else if (before.trim() === "")
      return spoken.join("").trim(); // Cut off while thinking.
    else unclosed.add(pattern);
  }
  return from === 0 ? reply : [...spoken, reply.slice(from)].join("").trim();
}
