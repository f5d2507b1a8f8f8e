import { ASSEMBLED } from "./assembled.ts";

/** kernels.wat describes the functions. They take addresses in the memory that the two arrays show. */
export type Kernels = {
  sumTables(tables: number, tablesEnd: number, signs: number, signsEnd: number, sums: number): void;
  dot(weights: number, bytes: number, bytesEnd: number): number;
  int8: Int8Array;
  int16: Int16Array;
};

const WASM_PAGE = 65_536;

let compiled: WebAssembly.Module | undefined;
let kernels: Kernels | undefined;

/**
 * The kernels, with scratch memory that every search shares. Copying into it costs little, and leaves the index to the
 * garbage collector. It is replaced and never grown: that would detach a buffer, after which V8 slows every typed array.
 */
export function kernelsWithRoom(bytes: number): Kernels {
  if (kernels && kernels.int8.length >= bytes) return kernels;
  compiled ??= new WebAssembly.Module(Buffer.from(ASSEMBLED, "base64"));
  const memory = new WebAssembly.Memory({ initial: 2 * Math.ceil(bytes / WASM_PAGE) });
  const { sumTables, dot } = new WebAssembly.Instance(compiled, { host: { memory } }).exports;
  kernels = { sumTables, dot, int8: new Int8Array(memory.buffer), int16: new Int16Array(memory.buffer) } as Kernels;
  return kernels;
}
