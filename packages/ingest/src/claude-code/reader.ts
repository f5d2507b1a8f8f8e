import { basename, dirname, parse } from "node:path";
import { digest, maskSecrets, PROJECT_FIELD } from "@agent-memlab/core";
import { type Fields, type FileReading, type FoundMemory, isFields, type Reader } from "../reading.ts";
import { headOf, type InputSource } from "../source.ts";
import { isTranscriptLine, type Speech, speechIn } from "./lines.ts";
import { findRewinds, type Link } from "./rewinds.ts";
import { linesOf, projectOf, type TranscriptLine } from "./transcript.ts";

/** A prompt, or a reply with all of its lines. `place` is that of its first line among the links. */
type TranscriptTurn = Speech &
  Omit<TranscriptLine, "fields"> & {
    place: number;
    opening: string;
    replyId: unknown;
    timestamp: unknown;
    sessionId: unknown;
  };
type TranscriptPart = { turns: TranscriptTurn[]; links: Link[]; damaged: TranscriptLine[] };

const DELEGATED = /^agent-/;
const OPENS_OBJECT = /^[\s[]*\{\s*"/;
const SIGNS = /"(?:parentUuid|leafUuid|sessionId|file-history-snapshot|queue-operation)"/;
const LINES_TO_RECOGNISE = 50;

/** It is the id too. A forked chat copies its first lines into a file of its own, so nothing of the file or the chat is in this. */
const openingOf = ({ uuid, timestamp, cwd }: Fields, { text }: Speech): string =>
  digest(JSON.stringify([uuid, timestamp, cwd, text.slice(0, 200)]));

async function readPart(source: InputSource, start: number): Promise<TranscriptPart> {
  const part: TranscriptPart = { turns: [], links: [], damaged: [] };
  for await (const { fields, ...where } of linesOf(source, start)) {
    if (!fields) {
      part.damaged.push(where);
      continue;
    }
    const speech = speechIn(fields);
    const { uuid, parentUuid, timestamp, sessionId, message } = fields;
    const place = part.links.push({ uuid, parentUuid, speaker: speech?.speaker }) - 1;
    if (!speech) continue;

    const replyId = speech.speaker === "assistant" && isFields(message) ? message.id : undefined;
    const last = part.turns.at(-1);
    if (replyId !== undefined && replyId === last?.replyId) last.text += `\n\n${speech.text}`;
    else
      part.turns.push({
        ...speech,
        ...where,
        place,
        opening: openingOf(fields, speech),
        replyId,
        timestamp,
        sessionId,
      });
  }
  return part;
}

/** From the last turn that was read before, which may have grown. From the top if that will not do. */
async function readNewPart(
  source: InputSource,
  reading: FileReading,
): Promise<TranscriptPart & { abandoned: Set<number> }> {
  if (source.resume) {
    const part = await readPart(source, source.resume.offset);
    const { abandoned, reachesBack } = findRewinds(part.links);
    const [first] = part.turns;
    reading.isResumed = first?.place === 0 && first.opening === source.resume.turn;
    // A rewind or a damaged line is rare, and is best seen from the top.
    reading.isResumed &&= !reachesBack && !part.damaged.some(({ isEnded }) => isEnded);
    if (reading.isResumed) return { ...part, abandoned };
  }
  const part = await readPart(source, 0);
  return { ...part, abandoned: findRewinds(part.links).abandoned };
}

async function* read(source: InputSource, reading: FileReading): AsyncGenerator<FoundMemory> {
  if (DELEGATED.test(basename(source.name))) return reading.skip("transcript of delegated work");
  const { turns, links, damaged, abandoned } = await readNewPart(source, reading);
  reading.skip("tool call or result, reasoning or notice", links.filter(({ speaker }) => !speaker).length);
  for (const { line, isEnded } of damaged) {
    reading.line = line;
    if (isEnded) reading.skipDamagedLine();
    else reading.skip("line that is still being written");
  }

  // Claude Code keeps a folder of transcripts for each project.
  const project = (await projectOf(source)) ?? (source.file ? dirname(source.file.path) : source.name);
  const { redact = (text) => text } = reading.options;
  for (const { speaker, text: written, place, opening: id, line, timestamp, sessionId } of turns) {
    reading.line = line;
    if (abandoned.has(place)) {
      reading.skip("message on an abandoned branch");
      reading.abandoned.push(id);
      continue;
    }
    const text = redact(maskSecrets(reading.speech(written) ?? ""));
    if (text.trim() === "") continue;
    const session = typeof sessionId === "string" ? sessionId : parse(source.name).name;
    const at = reading.date(timestamp, "timestamp");
    yield { memory: { id, text, speaker, at, session, metadata: { [PROJECT_FIELD]: project } } };
  }
  const last = turns.at(-1);
  reading.resume = last && { offset: last.offset, turn: last.opening };
}

/** Its first lines are often of other types than speech, and new types keep appearing. */
export async function recogniseTranscript(source: InputSource): Promise<Reader | undefined> {
  // Other JSON may be one huge line, which is not worth parsing here.
  const head = await headOf(source);
  if (!OPENS_OBJECT.test(head) || !SIGNS.test(head)) return undefined;
  let seen = 0;
  for await (const { fields = { type: "damaged" } } of linesOf(source)) {
    if (isTranscriptLine(fields)) {
      return { format: "Claude Code transcript", kind: "transcript", read: (reading) => read(source, reading) };
    }
    if (++seen === LINES_TO_RECOGNISE || typeof fields.type !== "string") break;
  }
  return undefined;
}
