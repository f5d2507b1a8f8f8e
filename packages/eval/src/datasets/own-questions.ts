import { DateReader } from "@agent-memlab/ingest";

/** What is not a list of objects passes through, for validation to refuse. */
function withDates(list: unknown, name: string, field: string, dates: DateReader): unknown {
  if (!Array.isArray(list)) return list;
  return list.map((item, index) =>
    item?.[field] == null ? item : { ...item, [field]: dates.read(item[field], `${name}[${index}].${field}`) },
  );
}

/** A record of a user's own questions is already a `Conversation`, but for dates as people type them. */
export function fromOwnQuestions({ id, memories, questions }: Record<string, unknown>): unknown {
  const dates = new DateReader();
  const read = (): unknown => ({
    id,
    memories: withDates(memories, "memories", "at", dates),
    questions: withDates(questions, "questions", "now", dates),
  });
  // A first pass lets a later 25/02/2025 show how to read an earlier 01/02/2025.
  read();
  dates.settle("Write it like 2025-03-02");
  return read();
}
