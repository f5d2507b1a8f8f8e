import { remember } from "./remember.mjs";

console.log(await remember({ path: "keywords.db", embedder: false }, "Who has a greyhound?"));
