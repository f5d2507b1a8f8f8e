import { markdownTable } from "markdown-table";

type Cell = string | number;

/** A lesson's page embeds each section by its title. */
export function section(title: string, ...paragraphs: string[]): void {
  console.log(`### ${title}\n\n${paragraphs.join("\n\n")}\n`);
}

export const table = (header: readonly Cell[], rows: readonly (readonly Cell[])[]): string =>
  markdownTable([header, ...rows].map((cells) => cells.map(String)));

export const fenced = (text: string): string => `\`\`\`text\n${text.trimEnd()}\n\`\`\``;

export const yesNo = (value: boolean): string => (value ? "yes" : "no");

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** Rising whole numbers with no gap between them, as "49 to 55". */
export function spans(numbers: readonly number[]): string {
  const starts = numbers.filter((n) => !numbers.includes(n - 1));
  const ends = numbers.filter((n) => !numbers.includes(n + 1));
  return starts.map((start, i) => (start === ends[i] ? `${start}` : `${start} to ${ends[i]}`)).join(", ") || "none";
}
