import { MemlabError, messageOf } from "./error.ts";

export const BUNDLER_ADVICE =
  "With a bundler, list agent-memlab among the external packages: `external` in esbuild, `serverExternalPackages` in Next.js.";

/** A CommonJS library fails to load once esbuild has put it in an ES module. This says what to do about that. */
export async function explainBundling<Module>(name: string, loading: Promise<Module>): Promise<Module> {
  try {
    return await loading;
  } catch (cause) {
    const message = `${name} did not load (${messageOf(cause).split("\n")[0]}). ${BUNDLER_ADVICE}`;
    throw new MemlabError("DEPENDENCY_MISSING", message, { cause });
  }
}
