// What release 0.1.0 was given to store in the fixtures: memory.db, postgres.sql and export.jsonl.
import type { Memlab } from "agent-memlab";
import { openaiChat } from "agent-memlab/history";

export const user = "priya";

const said = (role: string, content: string, name?: string): object => ({ role, content, ...(name && { name }) });

/** Each chat as the application last held it. */
export const chats: Record<string, object[]> = {
  dentist: [
    said("user", "My dentist is Dr Okafor."),
    said("assistant", "Noted."),
    said("user", "My locker code is 4417."),
    said("assistant", "I will keep that."),
    said("user", "Thanks"),
    said("assistant", "Any time."),
  ],
  group: [
    said("user", "I cannot have gluten.", "Priya"),
    said("user", "I eat anything.", "Tomas"),
    said("assistant", "<think>Rice would suit both.</think>Try the risotto."),
  ],
  erased: [said("user", "I am seeing a lawyer."), said("assistant", "Good luck.")],
};

export async function fill(memory: Memlab): Promise<void> {
  const facts = [
    { text: "I work at Tern Logistics", speaker: "Priya", at: "2024-01-08", key: "employer" },
    { text: "I joined Calico Systems", speaker: "Priya", at: "2025-03-02", key: "employer" },
    { text: "Answer in British English", pinned: true },
    { id: "trip", text: "東京へ行きます \u0000 🐈", session: "notes", metadata: { tags: ["travel"], seat: 12 } },
  ];
  await memory.add(facts, { user });
  await memory.add({ text: "I work at a bakery" }, { user: "tomas" });

  const record = (session: string, messages: object[]): Promise<unknown> =>
    memory.record(messages, { user, session, format: openaiChat });
  await record("dentist", [chats.dentist![0]!, said("assistant", "A reply that was regenerated.")]);
  for (const [session, messages] of Object.entries(chats)) await record(session, messages);

  const locker = (await memory.list({ user })).memories.find(({ text }) => text.includes("4417"))!;
  await memory.forget({ user, ids: [locker.id] });
  await memory.forget({ user, session: "erased" });
}
