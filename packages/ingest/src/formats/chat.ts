// What the exports of chat services have in common.
import { validate } from "@agent-memlab/core";
import type * as z from "zod";
import { type FileReading, type FoundMemory, isFields, type JsonFormat } from "../reading.ts";

export const DAMAGED_ENTRY = "empty or damaged entry";
export const NOT_SPEECH = "message from neither the user nor the assistant";

/** `started` dates the turns that have no time of their own. */
export type ExportedChat = { session: string; title?: string | null; started?: string };
export type ExportedTurn = { id: string; speaker?: string | null; at?: string; words: string };

export function memoryOf(
  { id, speaker, at, words }: ExportedTurn,
  { session, title, started }: ExportedChat,
  reading: FileReading,
): FoundMemory[] {
  const text = reading.speech(words);
  const metadata = title ? { title } : undefined;
  // A message's id is not known to be unique beyond its conversation.
  return text ? [{ memory: { id: `${session}:${id}`, text, speaker, at: at ?? started, session, metadata } }] : [];
}

/** Reads each record as a conversation. No one can mend an export, so a null in the place of one is passed over. */
export function eachConversation<T>(
  schema: z.ZodType<T>,
  read: (conversation: T, reading: FileReading) => Iterable<FoundMemory>,
): JsonFormat["read"] {
  return function* (record, reading) {
    if (isFields(record)) yield* read(validate(schema, record, "conversation"), reading);
    else reading.skip(DAMAGED_ENTRY);
  };
}
