import type { Memlab } from "@agent-memlab/pipeline";
import type * as z from "zod";

/** What the app decides, and no tool's input can change. */
export type Binding = {
  memory: Pick<Memlab, "add" | "recall" | "list" | "find" | "forget">;
  user: string;
  /** Other users to recall from. They are never written to. */
  also?: readonly string[];
  /** For a recall that names none. */
  budget: number;
  timeZone?: string;
};

/** A tool in no framework's terms. The model reads `description` and `input`, and gets the text that `run` returns. */
export type AgentTool<Input extends z.ZodObject = z.ZodObject> = {
  name: string;
  description: string;
  input: Input;
  effect: "reads" | "adds" | "erases";
  run(input: z.output<Input>, binding: Binding, signal?: AbortSignal): Promise<string>;
};
