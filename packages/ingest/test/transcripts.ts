/** Writes the lines of a Claude Code transcript. Each follows from the one before it, unless it is given a parent. */
export function transcriptOf(sessionId: string, cwd: string, day = "2026-03-02") {
  let [count, last]: [number, string | null] = [0, null];
  function line(fields: object) {
    const timestamp = new Date(Date.parse(day) + 1000 * ++count).toISOString();
    const [parentUuid, uuid] = [last, `${sessionId}-${count}`];
    last = uuid;
    return `${JSON.stringify({ parentUuid, isSidechain: false, cwd, sessionId, uuid, timestamp, ...fields })}\n`;
  }
  const prompt = (content: unknown, more = {}) => line({ type: "user", message: { role: "user", content }, ...more });
  const block = (content: object, id = `msg_${count}`, more = {}) =>
    line({ type: "assistant", message: { id, role: "assistant", content: [content] }, ...more });
  const reply = (text: string, id?: string, more = {}) => block({ type: "text", text }, id, more);
  return {
    line,
    prompt,
    block,
    reply,
    result: (content: string, more = {}) => prompt([{ type: "tool_result", tool_use_id: "t", content }], more),
    exchange: (asked: string, answer: string) => prompt(asked) + reply(answer),
    compaction: (summary: string) =>
      line({ type: "system", subtype: "compact_boundary", parentUuid: null }) +
      prompt(summary, { isCompactSummary: true }),
    last: () => last,
  };
}
