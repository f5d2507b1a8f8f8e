import { createReadStream, readFileSync, type Stats } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { MemlabError, messageOf, type Resume } from "@agent-memlab/core";
// Node 20's own decoder reads the curly quotes of windows-1252 as control characters.
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding.js";

/** Where a source can be found again. */
export type OnDisk = {
  path: string;
  /** Changes whenever the file does. */
  stamp?: string;
  /** Stays the same when the file is moved. */
  inode?: string;
  /** If it came with a folder: which, and how many parts its path has from there. */
  folder?: { path: string; depth: number };
};

/** A file, or a file inside a zip, that can be read any number of times. Only one with `resume` is given a `start`. */
export type InputSource = {
  name: string;
  bytes(start?: number): AsyncIterable<Uint8Array>;
  encoding?: string;
  file?: OnDisk;
  /** The zip or folder that it came in, as that was named. */
  from?: string;
  /** Of a transcript that has been read before. */
  resume?: Resume;
  /** On the last part of a zip: how many of its files hold no conversations. */
  othersInZip?: number;
};

/** A file that changed within the last tick of its disk's clock could change again, and show the same times. */
function stampOf({ size, mtimeMs, ctimeMs }: Stats): string | undefined {
  const tick = mtimeMs % 1000 === 0 ? 2000 : 20;
  return Math.abs(Date.now() - ctimeMs) < tick ? undefined : `${size} ${mtimeMs} ${ctimeMs}`;
}

/** With the time of its making, because the number alone is given out again once a file is deleted. */
export const inodeOf = ({ ino, birthtimeMs }: Stats): string | undefined =>
  birthtimeMs > 0 ? `${ino} ${birthtimeMs}` : undefined;

/** It ends where the file did when `stats` were taken, so that both passes over a growing file read the same. */
export function fileSource(
  name: string,
  path: string,
  stats: Stats,
  { folder, isLinked }: Pick<OnDisk, "folder"> & { isLinked?: boolean } = {},
): InputSource {
  const { size } = stats;
  return {
    name,
    async *bytes(start = 0) {
      if (start >= size) return;
      if (size > HEAD_LENGTH) return yield* createReadStream(path, { start, end: size - 1 });
      // A stream costs more than the rest of a short note's import. The pause still lets the event loop run.
      await setImmediate();
      yield readFileSync(path).subarray(start, size);
    },
    // With a link, the same inode at another path is no sign of a move.
    file: { path, folder, stamp: stampOf(stats), inode: isLinked || stats.nlink > 1 ? undefined : inodeOf(stats) },
  };
}

export const STANDARD_INPUT = "standard input";

/** In characters, for whatever must be held in memory at once: one line, one conversation, one file of notes. */
const RECORD_LIMIT = 100_000_000;
const HEAD_LENGTH = 64 * 1024;

export function refuseOversized(length: number, what: string, line?: number, limit = RECORD_LIMIT): void {
  if (length <= limit) return;
  const message = `${what} is longer than the limit of ${limit} characters. Split it.`;
  throw new MemlabError("LIMIT_EXCEEDED", message, { line, limit });
}

export function unreadableFile(file: string, cause: unknown): MemlabError {
  const reasons: Record<string, string> = {
    ENOENT: "There is no such file. Check its name.",
    EACCES: "You have no permission to read it.",
  };
  const reason = reasons[(cause as NodeJS.ErrnoException).code ?? ""] ?? `It cannot be read: ${messageOf(cause)}.`;
  return new MemlabError("FILE_UNREADABLE", `${file}: ${reason}`, { file, cause });
}

/** The text in pieces. Bytes that are not text are an error, unless `lenient`. */
export async function* textOf(source: InputSource, { lenient = false } = {}): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    for await (const bytes of source.bytes()) {
      decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? source.encoding ?? "utf-8", { fatal: !lenient });
      yield decoder.decode(bytes, { stream: true });
    }
    if (decoder) yield decoder.decode();
  } catch (cause) {
    if (cause instanceof MemlabError) throw cause;
    if (!(cause instanceof TypeError)) throw unreadableFile(source.name, cause);
    const advice = "Save it as UTF-8, or name its encoding: Excel on Windows often needs --encoding windows-1252";
    const message = `${source.name}: It is not ${decoder?.encoding.toUpperCase()} text. ${advice}.`;
    throw new MemlabError("FILE_UNREADABLE", message, { file: source.name, cause });
  }
}

/** One spelling for line ends and accents, which differ with the system that saved a file and not with its writer. */
export const asTyped = (text: string): string => text.replace(/\r\n?/g, "\n").normalize("NFC");

/** For what can only be parsed whole. `what` and `limit` are as for `refuseOversized`. */
export async function wholeText(source: InputSource, what: string, limit?: number): Promise<string> {
  let whole = "";
  for await (const text of textOf(source)) {
    whole += text;
    refuseOversized(whole.length, what, undefined, limit);
  }
  return asTyped(whole);
}

/** Enough of the start to tell what kind of file this is. */
export async function headOf(source: InputSource): Promise<string> {
  let head = "";
  let hasWords = false;
  for await (const text of textOf(source, { lenient: true })) {
    head += text;
    hasWords ||= text.trim() !== "";
    if (hasWords && head.length >= HEAD_LENGTH) break;
    refuseOversized(head.length, "The blank space at its start");
  }
  return head;
}

export function checkEncoding(encoding: string): void {
  try {
    new TextDecoder(encoding);
  } catch (cause) {
    const message = `There is no encoding "${encoding}". Give one such as windows-1252, shift_jis or utf-16le.`;
    throw new MemlabError("INVALID_INPUT", message, { field: "encoding", cause });
  }
}
