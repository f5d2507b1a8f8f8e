import type { Memory } from "@agent-memlab/core";

type Metadata = Memory["metadata"];

const OVERHEAD_BYTES = 80;

/** The speakers, keys and metadata that rows refer to by number. 0 stands for none, and a text may have several. */
export class Labels {
  bytes = 0;
  readonly all: string[] = [];
  readonly #numbers = new Map<string, number>();
  readonly #parsed: Metadata[] = [];

  add(text: string | undefined): number {
    if (text === undefined) return 0;
    if (!this.#numbers.has(text)) this.#numbers.set(text, this.addAll([text]) + 1);
    return this.#numbers.get(text)!;
  }

  /** A filter matches no list or object, so a field that holds one keeps only its name. */
  addMetadata(metadata: Metadata): number {
    return this.add(metadata && JSON.stringify(metadata, (_, it) => (it === metadata || it !== Object(it) ? it : [])));
  }

  /** Returns what to add to the numbers that they had before. */
  addAll(texts: readonly string[]): number {
    const offset = this.all.length;
    for (const text of texts) {
      this.all.push(text);
      this.bytes += OVERHEAD_BYTES + 2 * text.length;
    }
    return offset;
  }

  text(number: number): string | undefined {
    return number === 0 ? undefined : this.all[number - 1];
  }

  metadata(number: number): Metadata {
    if (number !== 0) this.#parsed[number] ??= JSON.parse(this.text(number)!);
    return this.#parsed[number];
  }
}
