import { ASSEMBLED } from "./assembled.ts";
import { bytesOf, GROUP, type VectorPage, widthOf } from "./page.ts";

/** kernels.wat describes the functions. They take addresses in the memory that the two arrays show. */
export type Kernels = {
  sumTables(tables: number, tablesEnd: number, signs: number, signsEnd: number, sums: number): void;
  scaleSums(sums: number, sumsEnd: number, scales: number, step: number, offset: number, base: number): void;
  nextAtLeast(levels: number, levelsEnd: number, floor: number): number;
  dot(weights: number, bytes: number, bytesEnd: number): number;
  int8: Int8Array;
  int16: Int16Array;
};

const WASM_PAGE = 65_536;

let compiled: WebAssembly.Module | undefined;
const byBuffer = new WeakMap<ArrayBufferLike, Kernels>();

/** A memory is never grown: that would detach a buffer, after which V8 slows every typed array. */
function instantiate(bytes: number): Kernels {
  compiled ??= new WebAssembly.Module(Buffer.from(ASSEMBLED, "base64"));
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / WASM_PAGE) });
  const { sumTables, scaleSums, nextAtLeast, dot } = new WebAssembly.Instance(compiled, { host: { memory } }).exports;
  const [int8, int16] = [new Int8Array(memory.buffer), new Int16Array(memory.buffer)];
  return { sumTables, scaleSums, nextAtLeast, dot, int8, int16 } as Kernels;
}

/** Makes the function that lends one memory to search after search, and replaces it when it is too small. */
export function sharedMemory(): (bytes: number) => Kernels {
  let kernels: Kernels | undefined;
  return (bytes) => {
    if (!kernels || kernels.int8.length < bytes) kernels = instantiate(2 * bytes);
    return kernels;
  };
}

/** For the pages that are not in a memory of their own. */
const pageMemory = sharedMemory();

/** A memory begins with room for a query, at four bytes a dimension, and then for a page's sums. */
const workspaceFor = ({ mean, slots }: VectorPage): number =>
  4 * widthOf(mean.length) + 2 * GROUP * Math.ceil(slots.length / GROUP);

const asBytes = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Int8Array =>
  new Int8Array(buffer, byteOffset, byteLength);

/** The kernels that can read one of a page's arrays, and at what address. If need be, it is copied over the last one. */
export function kernelsOver(page: VectorPage, array: Int8Array | Float32Array): [Kernels, number] {
  const own = byBuffer.get(array.buffer);
  if (own) return [own, array.byteOffset];
  const start = workspaceFor(page);
  // Room for the page's largest array, so that one memory serves all its steps.
  const shared = pageMemory(start + page.signs.length + page.bytes.length);
  shared.int8.set(asBytes(array), start);
  return [shared, start];
}

/** The same pages in a memory of their own, where the kernels read them in place. It goes when they do. */
export function inOwnMemory(pages: readonly VectorPage[]): VectorPage[] {
  let end = Math.max(...pages.map(workspaceFor));
  const kernels = instantiate(pages.reduce((sum, page) => sum + bytesOf(page), end));
  const { buffer } = kernels.int8;
  byBuffer.set(buffer, kernels);
  function move(array: ArrayBufferView): number {
    kernels.int8.set(asBytes(array), end);
    end += array.byteLength;
    return end - array.byteLength;
  }
  // Every array moves, since one view would keep all that was read from the file.
  return pages.map(({ mean, slots, signs, signScales, bytes, byteScales }) => ({
    mean: new Float32Array(buffer, move(mean), mean.length),
    slots: new Int32Array(buffer, move(slots), slots.length),
    signs: new Int8Array(buffer, move(signs), signs.length),
    signScales: new Float32Array(buffer, move(signScales), signScales.length),
    bytes: new Int8Array(buffer, move(bytes), bytes.length),
    byteScales: new Float32Array(buffer, move(byteScales), byteScales.length),
  }));
}
