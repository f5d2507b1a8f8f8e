import { posix } from "node:path";
import { crc32 } from "node:zlib";
import { explainBundling, MemlabError, messageOf } from "@agent-memlab/core";
import type { Entry, ZipFile } from "yauzl";
import { namesOf } from "./reading.ts";
import type { InputSource } from "./source.ts";

// An export also holds account details and uploads, and an upload can be JSON of any shape. So here names decide.
// The first of these that a zip has is taken, since a chat of one service can be an upload to another.
const CONVERSATIONS = [
  /^conversations(-\d+)?\.json$/i, // ChatGPT, Claude and DeepSeek
  /^(all-chats|chat)-export.*\.json$/i, // Open WebUI
  /^(_chat|(?!\._).*whatsapp.*)\.txt$/i,
];

function damaged(file: string, cause: unknown): MemlabError {
  const message = `${file}: This zip is damaged or incomplete (${messageOf(cause)}). Download it again.`;
  return new MemlabError("FILE_UNREADABLE", message, { file, cause });
}

async function* bytesOf(zip: ZipFile, entry: Entry, file: string): AsyncGenerator<Uint8Array> {
  try {
    let checksum = 0;
    for await (const bytes of await zip.openReadStreamPromise(entry)) {
      checksum = crc32(bytes, checksum);
      yield bytes;
    }
    // yauzl checks sizes, and leaves the checksum to its caller.
    if (checksum !== entry.crc32) throw new Error("wrong checksum");
  } catch (cause) {
    throw damaged(file, cause);
  }
}

function notAnExport(file: string, names: string[]): MemlabError {
  const problem = names.includes("xl/workbook.xml")
    ? 'This is an Excel workbook. Save the sheet as "CSV UTF-8" and import that'
    : names.includes("[Content_Types].xml") || names.includes("mimetype")
      ? "This is an office document. Save it as plain text or CSV and import that"
      : `This zip has no conversations.json, but ${namesOf(names) || "nothing"}. Unzip it and name the files to import`;
  return new MemlabError("FORMAT_UNKNOWN", `${file}: ${problem}.`, { file });
}

/** The conversations in a chat service's download, and a count of the other files in it. */
export async function openExport(
  path: string,
  file: string,
  onClose: (close: () => void) => void,
): Promise<{ sources: InputSource[]; others: number }> {
  const { openPromise } = await explainBundling("yauzl", import("yauzl"));
  const entries: Entry[] = [];
  let zip: ZipFile;
  try {
    zip = await openPromise(path, { autoClose: false });
    onClose(() => zip.close());
    for await (const entry of zip.eachEntry()) if (!entry.fileName.endsWith("/")) entries.push(entry);
  } catch (cause) {
    throw damaged(file, cause);
  }

  const parts = CONVERSATIONS.map((name) => entries.filter((entry) => name.test(posix.basename(entry.fileName)))).find(
    (named) => named.length > 0,
  );
  if (!parts) {
    throw notAnExport(
      file,
      entries.map((entry) => entry.fileName),
    );
  }
  if (parts.some((entry) => entry.isEncrypted())) {
    throw new MemlabError("FILE_UNREADABLE", `${file}: This zip has a password. Unzip it first.`, { file });
  }
  const sources = parts
    .sort((a, b) => a.fileName.localeCompare(b.fileName, "en", { numeric: true }))
    .map((entry) => ({ name: `${file}/${entry.fileName}`, bytes: () => bytesOf(zip, entry, file) }));
  return { sources, others: entries.length - parts.length };
}
