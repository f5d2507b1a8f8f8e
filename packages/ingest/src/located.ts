import { MemlabError } from "@agent-memlab/core";

/** Readers say what is wrong, and this adds where: the file and the line, in the message and as fields. */
export function located(error: unknown, file: string, currentLine?: number): unknown {
  if (!(error instanceof MemlabError) || error.file) return error;
  const { code, field, limit, line = currentLine } = error;
  const place = line === undefined ? file : `${file}, line ${line}`;
  return new MemlabError(code, `${place}: ${error.message}`, { file, line, field, limit, cause: error });
}
