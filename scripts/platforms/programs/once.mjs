import { remember } from "./remember.mjs";

console.log(await remember({ path: "once.db" }));
