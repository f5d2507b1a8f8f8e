import type * as z from "zod";
import { MemlabError } from "./error.ts";

const article = (type: string): string => (/^[aeiou]/.test(type) ? `an ${type}` : `a ${type}`);

/** Wording that reads on from a field's name, for the faults that a schema has no words of its own for. */
const describe: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case "invalid_type":
      return issue.input === undefined
        ? "is required"
        : `must be ${article(issue.expected.replace(/^int$/, "integer"))}`;
    case "unrecognized_keys": {
      const known = Object.keys((issue.inst as z.ZodObject).shape).join(", ");
      return `has no field ${JSON.stringify(issue.keys[0]?.slice(0, 80))}. Its fields are: ${known}`;
    }
    case "invalid_value":
      return `must be one of: ${issue.values.join(", ")}`;
    case "too_small":
      return issue.origin === "number" ? `must be at least ${issue.minimum}` : "must not be empty";
    default:
      return undefined;
  }
};

/** Parses `value`, or throws one error that names the first field at fault, starting from `name`. */
export function validate<Schema extends z.ZodType>(schema: Schema, value: unknown, name: string): z.output<Schema> {
  const result = schema.safeParse(value, { error: describe });
  if (result.success) return result.data;

  const issue = result.error.issues[0]!;
  const steps = issue.path.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`));
  const field = name + steps.join("");
  const limit: number | undefined = issue.code === "custom" ? issue.params?.limit : undefined;
  const message = `${field} ${issue.message}.`;
  throw limit === undefined
    ? new MemlabError("INVALID_INPUT", message, { field })
    : new MemlabError("LIMIT_EXCEEDED", message, { field, limit });
}
