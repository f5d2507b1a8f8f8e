import { render } from "preact";
import { App } from "./app.tsx";
import { takeTokenFromAddress } from "./token.ts";

takeTokenFromAddress();
// A link that is pasted into an open tab changes only the hash.
addEventListener("hashchange", () => takeTokenFromAddress() && location.reload());
render(<App />, document.body);
