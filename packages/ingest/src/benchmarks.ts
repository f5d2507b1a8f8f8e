import { validate } from "@agent-memlab/core";
import * as z from "zod";
import { readDate } from "./dates.ts";

export type BenchmarkTurn = { id: string; text: string; speaker: string; at?: string; session: string };

/** One benchmark history. `id` is the user that it belongs to. */
export type BenchmarkHistory = { id: string; turns: BenchmarkTurn[] };

const label = z.union([z.string(), z.number()], "must be text or a number").transform(String);
const isSpoken = (turn: BenchmarkTurn): boolean => turn.text.trim() !== "";

const locomoSample = z.object({ sample_id: label, conversation: z.looseObject({}) });
const locomoSession = z.array(
  z.object({ dia_id: label, speaker: z.string(), text: z.string(), blip_caption: z.string().nullish() }),
);

/** One element of a LoCoMo file. A shared photo is known only by its caption, which joins the text. */
export function locomoHistory(sample: unknown, timeZone?: string): BenchmarkHistory {
  const { sample_id, conversation } = validate(locomoSample, sample, "sample");
  const numbers = Object.keys(conversation).flatMap((key) => key.match(/^session_(\d+)$/)?.[1] ?? []);
  const turns = numbers
    .sort((a, b) => Number(a) - Number(b))
    .flatMap((number) => {
      const field = `conversation.session_${number}`;
      const date = validate(z.string().nullish(), conversation[`session_${number}_date_time`], `${field}_date_time`);
      const at = date ? readDate(date, `${field}_date_time`, timeZone) : undefined;
      return validate(locomoSession, conversation[`session_${number}`], field).map((turn) => ({
        id: turn.dia_id,
        text: turn.blip_caption ? `${turn.text} [photo: ${turn.blip_caption}]` : turn.text,
        speaker: turn.speaker,
        at,
        session: `s${number}`,
      }));
    });
  return { id: sample_id, turns: turns.filter(isSpoken) };
}

const longMemEvalItem = z
  .object({
    question_id: label,
    haystack_dates: z.array(z.string()),
    haystack_sessions: z.array(
      z.array(z.object({ role: z.string(), content: z.string(), has_answer: z.boolean().nullish() })),
    ),
  })
  .refine((item) => item.haystack_dates.length === item.haystack_sessions.length, {
    path: ["haystack_dates"],
    error: "must hold one date for each session",
  });

/**
 * One element of a LongMemEval file, with the ids of the turns that it marks as evidence. Sessions are named by
 * position (`s1`, and `s1:1` for its first turn): the file's own names repeat, and give the answer away.
 */
export function longMemEvalHistory(item: unknown, timeZone?: string): BenchmarkHistory & { evidence: string[] } {
  const { question_id, haystack_dates, haystack_sessions } = validate(longMemEvalItem, item, "item");
  const evidence: string[] = [];
  const turns = haystack_sessions.flatMap((messages, position) => {
    const session = `s${position + 1}`;
    const at = readDate(haystack_dates[position]!, `item.haystack_dates[${position}]`, timeZone);
    return messages.flatMap(({ role, content, has_answer }, index) => {
      const turn = { id: `${session}:${index + 1}`, text: content, speaker: role, at, session };
      if (!isSpoken(turn)) return [];
      if (has_answer) evidence.push(turn.id);
      return [turn];
    });
  });
  return { id: question_id, turns, evidence };
}

const beamMessage = z.object({ id: label, role: z.string(), content: z.string(), time_anchor: z.string().nullish() });
const beamChat = z.array(z.object({ turns: z.array(z.array(beamMessage)) }));
const GENERATOR_MARKER = "->->";

/** A BEAM `chat.json`. Each batch is a session, and a message's time holds until another message gives a new one. */
export function beamTurns(chat: unknown): BenchmarkTurn[] {
  let at: string | undefined;
  const turns = validate(beamChat, chat, "chat").flatMap((batch, position) =>
    batch.turns.flat().map(({ id, role, content, time_anchor }) => {
      if (time_anchor) at = readDate(time_anchor, `time_anchor of message ${id}`);
      const marker = content.indexOf(GENERATOR_MARKER);
      const text = marker < 0 ? content : content.slice(0, marker).trimEnd();
      return { id, text, speaker: role, at, session: `s${position}` };
    }),
  );
  return turns.filter(isSpoken);
}
