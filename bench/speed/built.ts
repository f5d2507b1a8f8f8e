import { fileURLToPath } from "node:url";

export const BUILD_FOLDER = fileURLToPath(new URL("../../.cache/speed/build/", import.meta.url));

/** The built script of one of the package's entry points, or of a file in processes/. */
export const built = (name: string): string => `${BUILD_FOLDER}${name}.js`;
