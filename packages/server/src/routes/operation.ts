import type { Memlab } from "@agent-memlab/pipeline";
import type * as z from "zod";
import type { Grant } from "../guards/tokens.ts";

/** `signal` aborts when the client leaves. */
export type CallContext = {
  memory: Memlab;
  grant: Grant;
  secret: string;
  canLearn: boolean;
  timeZone?: string;
  signal: AbortSignal;
};

/** A route that takes one JSON object and gives JSON. */
export type Operation = {
  name: string;
  description: string;
  /** These two describe it. It is for `run`, or the method that it calls, to validate. */
  input: z.ZodObject;
  output?: z.ZodType;
  /** By default, a token must cover the request's `user` and `also`. */
  access?: "every-user" | "any-token";
  // biome-ignore lint/suspicious/noExplicitAny: the fields are a client's JSON, on their way to a method that checks them.
  run(fields: Record<string, any> & { user: string }, call: CallContext): Promise<unknown>;
};
