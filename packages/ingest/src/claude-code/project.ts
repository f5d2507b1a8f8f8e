import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join, resolve } from "node:path";

/** In a worktree, `.git` is a file that points into the repository which it was made from. */
function repositoryOf(checkout: string): string {
  try {
    const [, main] =
      /^gitdir: (.+)[\\/]\.git[\\/]worktrees[\\/]/.exec(readFileSync(join(checkout, ".git"), "utf8")) ?? [];
    return main ? resolve(checkout, main) : checkout;
  } catch {
    return checkout;
  }
}

/** The project of a chat that began in this folder: the git repository around it, or else the folder itself. */
export function projectAt(cwd: string): string {
  // It is another system's path, and nothing here can be looked up by it.
  if (!isAbsolute(cwd)) return cwd;
  const start = resolve(cwd);
  // A home that is under git, for its settings, does not make one project of all that it holds.
  for (let folder = start; folder !== homedir() && folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, ".git"))) return repositoryOf(folder);
  }
  return start;
}
