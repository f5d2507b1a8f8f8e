// In JavaScript, so that `memlab serve` imports it as it is. It would compile a TypeScript file, and all of memlab, again.
export { served as default } from "./inspect.ts";
