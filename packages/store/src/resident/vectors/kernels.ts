import { ASSEMBLED } from "./assembled.ts";
import { GROUP, type VectorPage, widthOf } from "./page.ts";

/** kernels.wat describes the functions. They take addresses in the memory that the two arrays show. */
export type Kernels = {
  sumTables(tables: number, tablesEnd: number, signs: number, signsEnd: number, sums: number): void;
  dot(weights: number, bytes: number, bytesEnd: number): number;
  int8: Int8Array;
  int16: Int16Array;
};

const WASM_PAGE = 65_536;

let compiled: WebAssembly.Module | undefined;
const byBuffer = new WeakMap<ArrayBufferLike, Kernels>();
/** For the pages that are not in a memory of their own. */
let shared: Kernels | undefined;

/** A memory is never grown: that would detach a buffer, after which V8 slows every typed array. */
function instantiate(bytes: number): Kernels {
  compiled ??= new WebAssembly.Module(Buffer.from(ASSEMBLED, "base64"));
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / WASM_PAGE) });
  const { sumTables, dot } = new WebAssembly.Instance(compiled, { host: { memory } }).exports;
  return { sumTables, dot, int8: new Int8Array(memory.buffer), int16: new Int16Array(memory.buffer) } as Kernels;
}

/** A memory begins with room for a query, at four bytes a dimension, and then for a page's sums. */
const workspaceFor = ({ mean, slots }: VectorPage): number =>
  4 * widthOf(mean.length) + 2 * GROUP * Math.ceil(slots.length / GROUP);

/** The kernels that can read a page's signs or bytes, and at what address. If need be, the array is copied for them. */
export function kernelsOver(page: VectorPage, array: Int8Array): [Kernels, number] {
  const own = byBuffer.get(array.buffer);
  if (own) return [own, array.byteOffset];
  const start = workspaceFor(page);
  if (!shared || shared.int8.length < start + array.length) shared = instantiate(2 * (start + array.length));
  shared.int8.set(array, start);
  return [shared, start];
}

/** The same pages in a memory of their own, where the kernels read them in place. It goes when they do. */
export function inOwnMemory(pages: readonly VectorPage[]): VectorPage[] {
  let end = Math.max(...pages.map(workspaceFor));
  const kernels = instantiate(pages.reduce((sum, { signs, bytes }) => sum + signs.length + bytes.length, end));
  byBuffer.set(kernels.int8.buffer, kernels);
  function moved(array: Int8Array): Int8Array {
    kernels.int8.set(array, end);
    end += array.length;
    return kernels.int8.subarray(end - array.length, end);
  }
  // The rest are copied too, since as views they would keep all that was read from the file.
  return pages.map(({ mean, slots, signs, signScales, bytes, byteScales }) => ({
    mean: mean.slice(),
    slots: slots.slice(),
    signs: moved(signs),
    signScales: signScales.slice(),
    bytes: moved(bytes),
    byteScales: byteScales.slice(),
  }));
}
