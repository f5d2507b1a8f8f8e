export const memoryCount = (count: number): string =>
  `${count.toLocaleString("en")} ${count === 1 ? "memory" : "memories"}`;

export const shortened = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length).toWellFormed()}… (shortened)` : text;
