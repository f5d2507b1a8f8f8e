import { analyse, isHuman, type Memory } from "@agent-memlab/core";
import type { CheckedConversation } from "@agent-memlab/eval";

// The benchmarks leave out things that real stores are full of. These sets put them back, so that the weights
// are not fitted to their absence.

const everyNth = <T>(items: readonly T[], count: number): T[] =>
  items.filter((_, index) => index % Math.ceil(items.length / count) === 0);

/** Saved facts beside a long chat, with as many questions about the one as about the other. */
export const factsBesideChat = (facts: CheckedConversation, chat: CheckedConversation): CheckedConversation => ({
  id: `${facts.id} beside ${chat.id}`,
  memories: [...chat.memories, ...facts.memories.map((fact) => ({ ...fact, id: `fact ${fact.id}` }))],
  questions: [
    ...facts.questions.map((question) => ({ ...question, evidence: question.evidence.map((id) => `fact ${id}`) })),
    ...everyNth(chat.questions, facts.questions.length),
  ],
});

/** The same facts as the user's turns, spread among chats with an assistant. They are worded unlike a benchmark's. */
export function factsToldInChat(facts: CheckedConversation, chat: CheckedConversation): CheckedConversation {
  const memories = [...chat.memories];
  const places = [...memories.keys()].filter((place) => isHuman(memories[place]!.speaker));
  for (const [n, { id, text }] of [...facts.memories.entries()].reverse()) {
    const place = places[Math.floor((n * places.length) / facts.memories.length)]!;
    const beside = memories[place]!;
    memories.splice(
      place,
      0,
      { ...beside, id, text },
      { ...beside, id: `reply to ${id}`, speaker: "assistant", text: "I see." },
    );
  }
  return { id: `${facts.id} in ${chat.id}`, memories, questions: facts.questions };
}

const LONG = 1500;
const WORDINGS = ["What did you say about", "What was the advice on", "I forget the part about"];

/** Asks for long messages by the words of the line in each that is least like the rest of the chat. */
export function longMessages(chat: CheckedConversation): CheckedConversation {
  const holders = new Map<string, number>();
  for (const { text } of chat.memories)
    for (const term of new Set(analyse(text))) holders.set(term, (holders.get(term) ?? 0) + 1);
  const oddness = (words: string[]): number =>
    words.reduce((sum, word) => sum - Math.log(holders.get(analyse(word)[0]!) ?? 1), 0);
  const topicOf = ({ text }: Memory): string[] | undefined =>
    text
      .split("\n")
      .map((line) => (line.match(/\p{L}{3,}/gu) ?? []).filter((word) => analyse(word).length > 0).slice(0, 4))
      .filter((words) => words.length === 4)
      .sort((a, b) => oddness(b) - oddness(a))[0];

  const questions = everyNth(
    chat.memories.filter(({ text }) => text.length > LONG),
    12,
  ).flatMap((memory, index) => {
    const topic = topicOf(memory)?.join(" ").toLowerCase();
    return topic
      ? { text: `${WORDINGS[index % WORDINGS.length]} ${topic}?`, evidence: [memory.id], now: memory.storedAt }
      : [];
  });
  return { ...chat, questions };
}
