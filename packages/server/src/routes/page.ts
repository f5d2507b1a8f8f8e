import { existsSync, readdirSync, readFileSync } from "node:fs";
import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";

/** Beside the built server, or in the build of the checkout whose source is running. */
const PLACES = ["./inspector/", "../../../../dist/inspector/"];

/** The inspector's files, which hold no memories and so need no token. */
export function pageRoutes(): Hono {
  const page = new Hono();
  const folder = PLACES.map((place) => new URL(place, import.meta.url)).find((url) => existsSync(url));
  if (!folder) return page.get("/", (context) => context.text("The inspector is not built. Run npm run build.", 404));
  for (const name of readdirSync(folder)) {
    const [bytes, type = "text/plain"] = [readFileSync(new URL(name, folder)), getMimeType(name)];
    page.get(name === "index.html" ? "/" : `/inspector/${name}`, (context) =>
      context.body(bytes, 200, { "Content-Type": type }),
    );
  }
  return page;
}
