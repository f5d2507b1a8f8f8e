import { schemas } from "@agent-memlab/pipeline";
import * as z from "zod";
import { version } from "../../../../package.json";
import { fieldsOf } from "./fields.ts";
import { OPERATIONS } from "./operations.ts";
import { errorResult, importedResult } from "./results.ts";
import { importQuery } from "./transfer.ts";

type JsonSchema = z.core.JSONSchema.BaseSchema;

export function openApiDocument(): object {
  const shared: Record<string, unknown> = {};

  /** Zod puts named schemas beside the one that uses them, and OpenAPI wants them in one place. */
  function schemaOf(schema: z.ZodType): JsonSchema {
    const json = JSON.stringify(z.toJSONSchema(z.object({ schema }), { io: "input", unrepresentable: "any" }));
    const { properties, $defs } = JSON.parse(json.replaceAll("#/$defs/", "#/components/schemas/"));
    Object.assign(shared, $defs);
    return properties.schema;
  }

  const json = (schema: z.ZodType): object => ({ "application/json": { schema: schemaOf(schema) } });
  const route = (name: string, description: string, takes: object, gives: object, more?: object): [string, object] => [
    `/v1/${name}`,
    {
      post: {
        operationId: name,
        description,
        ...more,
        requestBody: { required: true, content: takes },
        responses: {
          200: { description: "The result", content: gives },
          default: { description: "An error. Match on its code.", content: json(errorResult) },
        },
      },
    },
  ];

  const { properties = {}, required = [] } = schemaOf(importQuery);
  const parameters = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: "query",
    required: required.includes(name),
    schema,
  }));
  const paths = [
    ...OPERATIONS.map(({ name, description, input, output }) => route(name, description, json(input), json(output!))),
    route(
      "import",
      "Stores the memories, chats or notes in the file that is the body.",
      { "application/octet-stream": {} },
      json(importedResult),
      { parameters },
    ),
    route(
      "export",
      "Gives a user's memories, as lines that import reads back.",
      json(fieldsOf(schemas.exportOptions)),
      {
        "application/jsonl": {},
      },
    ),
  ];
  return {
    openapi: "3.1.0",
    info: { title: "memlab", version },
    security: [{ token: [] }],
    paths: Object.fromEntries(paths),
    components: { schemas: shared, securitySchemes: { token: { type: "http", scheme: "bearer" } } },
  };
}
