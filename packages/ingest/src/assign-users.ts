import { MemlabError } from "@agent-memlab/core";
import type { CheckedFile, FileEntry } from "./checked-file.ts";
import { namesOf } from "./reading.ts";

/**
 * When memories go to the users that the files name. `if-several` gives one person's memories to `user` instead.
 * `never` does the same, and refuses files that name several users.
 */
export type KeepUsers = "never" | "if-several" | "always";

export type Assignment = { userOf(entry: Pick<FileEntry, "owner">): string; warnings: string[] };

/** Several people's memories are never pooled. One person's go under the name that the caller chose. */
export function assignUsers(
  owners: string[],
  files: CheckedFile[],
  { user, keepUsers }: { user: string; keepUsers: KeepUsers },
): Assignment {
  const asNamed = (entry: Pick<FileEntry, "owner">): string => entry.owner ?? user;
  if (keepUsers === "always" || owners.every((owner) => owner === user)) return { userOf: asNamed, warnings: [] };
  if (owners.length === 1 && (keepUsers === "never" || !files.some((file) => file.benchmark))) {
    return { userOf: () => user, warnings: [`The memories of ${namesOf(owners)} went to ${namesOf([user])}.`] };
  }
  if (keepUsers === "never") {
    const message = `The input names several users (${namesOf(owners)}). To store each one's memories under their own name, pass keepUsers: "if-several".`;
    throw new MemlabError("INVALID_INPUT", message, { field: "options.keepUsers" });
  }
  const warning = `The input names its own users (${namesOf(owners)}), so their memories went to them, not to --user.`;
  return { userOf: asNamed, warnings: [warning] };
}
