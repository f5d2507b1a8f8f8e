import type { ImportReport } from "@agent-memlab/ingest";
import type { VNode } from "preact";
import { Problem } from "../shared/states.tsx";
import { Text } from "../shared/text.tsx";
import { counted, number } from "../shared/wording.ts";

/** `sent` is the share of its bytes, from 0 to 1. */
export type FileState = { sent?: number; report?: ImportReport; error?: Error };

const linesOf = ({ files, users, warnings }: ImportReport): string[] => [
  ...users.map(
    ({ added, replaced, unchanged }) =>
      `Added ${counted(added, "memory")}, replaced ${number(replaced)}, and had ${number(unchanged)} already.`,
  ),
  ...(users.length === 0 ? ["It held no memories."] : []),
  ...files.flatMap(({ skipped }) => skipped.map(({ what, count }) => `Skipped ${number(count)}: ${what}.`)),
  ...warnings,
];

export const FileProgress = ({ name, sent, report, error }: FileState & { name: string }): VNode => (
  <li class="note file">
    <strong>
      <Text>{name}</Text>
    </strong>
    {sent !== undefined && (
      <div class="field">
        {sent < 1 ? "Sending…" : "Checking and storing…"}
        {sent < 1 ? (
          <progress key="sending" aria-label="Sending" value={sent} />
        ) : (
          <progress key="storing" aria-label="Storing" />
        )}
      </div>
    )}
    {report &&
      linesOf(report).map((line) => (
        <p key={line}>
          <Text>{line}</Text>
        </p>
      ))}
    <Problem error={error} />
  </li>
);
