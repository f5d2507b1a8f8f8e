/** `find` is text that occurs exactly once in the solution. */
export type Edit = { find: string; replace: string };

/** Plausible mistakes, each under its name, as edits to the exercise's solution. The contract must reject every one. */
export type WrongAnswers = Record<string, Edit | Edit[]>;

export function withEdits(solution: string, edits: Edit | Edit[]): string {
  return [edits].flat().reduce((source, { find, replace }) => {
    const parts = source.split(find);
    if (parts.length !== 2) throw new Error(`The solution should hold this text exactly once: ${find}`);
    return parts.join(replace);
  }, solution);
}
