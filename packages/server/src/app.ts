import { MemlabError, validate } from "@agent-memlab/core";
import type { Memlab } from "@agent-memlab/pipeline";
import { type Context, type Handler, Hono } from "hono";
import { cors } from "hono/cors";
import { bodyOf, HttpError, STATUS, withoutText } from "./errors.ts";
import { authorise, type Guarded, requireEveryone, requireToken } from "./guards/access.ts";
import { type Allowed, checkHostAndOrigin } from "./guards/hosts.ts";
import { INSPECT_OPERATIONS } from "./inspect/operations.ts";
import { fieldsIn } from "./routes/body.ts";
import { namesOf } from "./routes/fields.ts";
import { openApiDocument } from "./routes/openapi.ts";
import type { Operation } from "./routes/operation.ts";
import { OPERATIONS } from "./routes/operations.ts";
import { pageRoutes } from "./routes/page.ts";
import { exportRoute, importRoute } from "./routes/transfer.ts";

type Parts = {
  memory: Memlab;
  mcp: Handler<Guarded>;
  secret: string;
  canLearn: boolean;
  timeZone?: string;
  allowed: Allowed;
  log(line: string): void;
};

/** An error has no JSON of its own. */
function withErrorAsJson(result: unknown): unknown {
  const { embedderError } = Object(result);
  return embedderError instanceof MemlabError ? { ...Object(result), embedderError: bodyOf(embedderError) } : result;
}

function handlerOf(
  { name, input, access, run }: Operation,
  { memory, secret, canLearn, timeZone }: Parts,
): Handler<Guarded> {
  const names = namesOf(input);
  return async (context) => {
    const { grant } = context.var;
    if (access === "every-user") requireEveryone(grant, name);
    const fields = await fieldsIn(context);
    if (access === undefined) authorise(grant, fields);
    validate(names, fields, "options");
    const result = await run(fields, { memory, grant, secret, canLearn, timeZone, signal: context.req.raw.signal });
    return context.json(withErrorAsJson(result) ?? null);
  };
}

function failed(error: unknown, context: Context, { log }: Parts): Response {
  const body = bodyOf(error);
  if (STATUS[body.code] >= 500 && !context.req.raw.signal.aborted) log(withoutText(error));
  if (body.code === "UNAUTHORIZED") context.header("WWW-Authenticate", "Bearer");
  if (body.code === "METHOD_NOT_ALLOWED") context.header("Allow", "POST");
  return context.json({ error: body }, STATUS[body.code]);
}

export function createApp(parts: Parts): Hono<Guarded> {
  const { memory, mcp, secret, allowed } = parts;
  const app = new Hono<Guarded>().use(checkHostAndOrigin(allowed));
  if (allowed.origins.length > 0) app.use(cors({ origin: [...allowed.origins] }));

  const document = openApiDocument();
  app.get("/health", (context) => context.json({ ok: true }));
  app.get("/openapi.json", (context) => context.json(document));
  app.route("/", pageRoutes());

  // Whatever is added below this line needs a token.
  app.use(requireToken(secret));
  for (const operation of OPERATIONS) app.post(`/v1/${operation.name}`, handlerOf(operation, parts));
  for (const operation of INSPECT_OPERATIONS) app.post(`/inspect/${operation.name}`, handlerOf(operation, parts));
  app.post("/v1/import", importRoute(memory));
  app.post("/v1/export", exportRoute(memory));
  app.all("/mcp", mcp);

  app.notFound((context) => {
    const error = app.routes.some(({ path }) => path === context.req.path)
      ? new HttpError("METHOD_NOT_ALLOWED", "Send a POST, with the arguments as one JSON object.")
      : new HttpError("NO_SUCH_ROUTE", "There is no such route. /openapi.json lists them.");
    return failed(error, context, parts);
  });
  return app.onError((error, context) => failed(error, context, parts));
}
