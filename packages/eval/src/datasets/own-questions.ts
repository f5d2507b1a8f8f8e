import { readDate } from "@agent-memlab/ingest";

/** What cannot be read with certainty is left for validation to refuse, with the advice to write ISO 8601. */
function respelled(date: unknown): unknown {
  if (typeof date !== "string" && typeof date !== "number") return date;
  if (String(date).trim() === "") return undefined;
  try {
    return readDate(String(date), "date");
  } catch {
    return date;
  }
}

const withDates = (list: unknown, field: string): unknown =>
  Array.isArray(list)
    ? list.map((item) => (item?.[field] == null ? item : { ...item, [field]: respelled(item[field]) }))
    : list;

/** A file of a user's own questions is already a `Conversation`, but for dates as people type them. */
export const fromOwnQuestions = ({ id, memories, questions }: Record<string, unknown>): unknown => ({
  id,
  memories: withDates(memories, "at"),
  questions: withDates(questions, "now"),
});
