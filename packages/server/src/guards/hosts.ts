import { isIP } from "node:net";
import type { MiddlewareHandler } from "hono";
import { HttpError } from "../errors.ts";

export type Allowed = { hosts: readonly string[]; origins: readonly string[] };

const parsed = (url: string): URL | undefined => (URL.canParse(url) ? new URL(url) : undefined);

/** A page on the web can point a name of its own at this machine. It cannot do that with an address. */
const isAllowedHost = (name: string, { hosts }: Allowed): boolean =>
  name === "localhost" || isIP(name.replace(/^\[|\]$/g, "")) > 0 || hosts.includes(name);

export const checkHostAndOrigin =
  (allowed: Allowed): MiddlewareHandler =>
  ({ req }, next) => {
    const [host, origin] = [parsed(`http://${req.header("Host") ?? ""}`), req.header("Origin")];
    if (!host || !isAllowedHost(host.hostname, allowed)) {
      throw new HttpError(
        "FORBIDDEN",
        "This server does not answer to that host name. Start it with --allow-host NAME.",
      );
    }
    // A proxy may have changed the scheme, and dropped the port.
    const isOwn = (from: URL | undefined): boolean =>
      from?.host === host.host || allowed.hosts.includes(from?.host ?? "");
    if (origin !== undefined && !isOwn(parsed(origin)) && !allowed.origins.includes(origin)) {
      throw new HttpError(
        "FORBIDDEN",
        "Pages from that origin may not call this server. Start it with --allow-origin URL.",
      );
    }
    return next();
  };
