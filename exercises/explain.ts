import { AssertionError } from "node:assert";
import { basename, dirname, resolve } from "node:path";
import { FailedExample, labelled, shown } from "../packages/core/test/example.ts";
import { asError } from "./check.ts";

// fast-check wraps the error, and names the smallest input that it could find to cause it.
const counterexampleIn = (failure: Error): string | undefined => /^Counterexample: (.*)/m.exec(failure.message)?.[1];

export const isFromProperty = (failure: Error): boolean => counterexampleIn(failure) !== undefined;

/** What to tell a reader: the advice and the values, or where in their `file` the code threw. */
export function explain(failure: Error, file: string): string {
  if (failure instanceof FailedExample) return failure.message;

  const input = counterexampleIn(failure);
  if (input !== undefined) {
    const cause = asError(failure.cause ?? "The property does not hold.");
    return explain(cause, file) + (cause instanceof FailedExample ? "" : `\n${labelled("given", input)}`);
  }

  if (!(failure instanceof AssertionError)) return explainThrow(failure, file);
  const advice = failure.message.split("\n")[0]!;
  if (failure.expected === true) return advice;
  return [advice, labelled("expected", shown(failure.expected)), labelled("got", shown(failure.actual))].join("\n");
}

/** The first line and column that the text gives for the file. A file of the same name in memlab has another folder. */
function placeIn(text: string, file: string): string | undefined {
  const ending = `${basename(dirname(resolve(file)))}/${basename(file)}:`;
  const [, after] = text.replaceAll("\\", "/").split(ending);
  return after && `${file}:${/^\d+:\d+/.exec(after)?.[0]}`;
}

export function explainThrow(error: Error, file: string): string {
  // esbuild compiles the file, and gives the place in its message.
  const syntax = /^.*: ERROR: (.*)/m.exec(error.message);
  if (syntax) return `Syntax error at ${placeIn(syntax[0], file) ?? syntax[0].split(": ERROR")[0]}\n${syntax[1]}`;

  const place = placeIn(error.stack ?? "", file);
  if (place) return `Your code threw at ${place}\n${error}`;
  return `${error}\nThere is no line of ${file} to point to. Compare what you import and return with the stub.`;
}
