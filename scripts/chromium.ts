import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The browser on PATH, if there is one. */
export const executablePath: string | undefined = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
  .find((path) => existsSync(path));
