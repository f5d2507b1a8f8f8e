import type { FileReport, ImportReport } from "@agent-memlab/ingest";
import { counted, oneLine } from "./terminal.ts";

/** Of files and of users. */
const MOST_LISTED = 20;

const SIGNS = { add: "+", replace: "~", remove: "-" };

const number = (count: number): string => count.toLocaleString("en");

function outcome({ added, replaced, removed, unchanged, kept, unsourced }: ImportReport["users"][number]): string {
  const rare = { "left as you corrected or forgot them": kept, "left out for want of a source": unsourced };
  return [
    ...Object.entries({ added, replaced, removed, unchanged }),
    ...Object.entries(rare).filter(([, count]) => count),
  ]
    .flatMap(([what, count]) => (count === undefined ? [] : `${number(count)} ${what}`))
    .join(", ");
}

/** One report for all the files of each format. */
function byFormat(files: readonly FileReport[]): FileReport[] {
  return [...new Set(files.map(({ format }) => format))].map((format) => {
    const alike = files.filter((file) => file.format === format);
    const skipped = new Map<string, number>();
    for (const { what, count } of alike.flatMap((file) => file.skipped))
      skipped.set(what, (skipped.get(what) ?? 0) + count);
    return {
      file: counted(alike.length, "file"),
      format,
      memories: alike.reduce((sum, { memories }) => sum + memories, 0),
      skipped: Array.from(skipped, ([what, count]) => ({ what, count })),
    };
  });
}

export function describeImport({ files, users, folders = [], unchangedFiles, changes }: ImportReport): string {
  const listed = folders.length > 0 && files.length > MOST_LISTED ? byFormat(files) : files;
  const lines = listed.flatMap(({ file, format, memories, skipped }) => [
    `${file} (${format}): ${counted(memories, "memory", "memories")}`,
    ...skipped.map(({ what, count }) => `  skipped ${number(count)} × ${what}`),
  ]);
  for (const { folder, others } of folders)
    if (others) lines.push(`${folder}: skipped ${counted(others, "file")} of another type`);
  if (unchangedFiles) lines.push(`${counted(unchangedFiles, "file")} unchanged`);
  for (const { change, session, text } of changes ?? []) {
    lines.push(`${SIGNS[change]} ${session ? `[${oneLine(session)}] ` : ""}${oneLine(text, 120)}`);
  }
  for (const written of users.slice(0, MOST_LISTED)) lines.push(`User ${oneLine(written.user)}: ${outcome(written)}`);
  if (users.length > MOST_LISTED) lines.push(`And ${counted(users.length - MOST_LISTED, "more user")}: see --json.`);
  if (changes) lines.push("This was a dry run, and nothing was changed.");
  return lines.join("\n");
}
