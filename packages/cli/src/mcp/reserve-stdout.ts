import { Writable } from "node:stream";

/** Returns the only way left to write to standard output. Whatever else is written there goes to standard error. */
export function reserveStdout(): Writable {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  return new Writable({ write: (chunk, _encoding, done) => void write(chunk, () => done()) });
}
