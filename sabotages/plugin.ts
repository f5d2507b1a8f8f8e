import type { Plugin } from "vitest/config";
import type { Sabotage } from "./sabotage.ts";

/** Makes the edit that `serialised` describes, if there is one, while vitest loads the file. */
export function sabotagePlugin(serialised: string | undefined): Plugin {
  const sabotage: Sabotage | undefined = serialised ? JSON.parse(serialised) : undefined;
  return {
    name: "sabotage",
    enforce: "pre",
    transform: (source, path) =>
      sabotage && path.endsWith(`/${sabotage.file}`) ? source.replace(sabotage.find, () => sabotage.replace) : null,
  };
}
