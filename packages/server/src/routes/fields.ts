import * as z from "zod";

const NOT_JSON = ["signal", "onProgress", "onStored", "tokenizer", "mediaTokens"];

/** A method's arguments beside its options. */
export function fieldsOf(options: z.ZodObject, named: z.ZodRawShape = {}): z.ZodObject {
  const kept = Object.entries(options.shape).filter(([name]) => !NOT_JSON.includes(name) && !(name in named));
  return z.strictObject({ ...named, ...Object.fromEntries(kept) });
}

/** Checks only which fields there are. The method's own complaint would list its options, and not a request's fields. */
export const namesOf = ({ shape }: z.ZodObject): z.ZodObject =>
  z.strictObject(Object.fromEntries(Object.keys(shape).map((name) => [name, z.unknown().optional()])));
