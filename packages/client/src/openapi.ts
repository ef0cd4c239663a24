import * as z from 'zod/mini';
import { empty } from './fields.js';
import { API_BASE, splitRoute, type Operation } from './operation.js';
import { listOperations } from './operations/index.js';
import * as schemas from './schemas/index.js';

const SCHEMAS = '#/components/schemas/';
const JSON_TYPE = 'application/json';
// As input, so that a reply is open to fields that are added later.
const OPEN = { io: 'input' } as const;

const capitalize = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** The API in OpenAPI 3.1. An operation's id is its call in the client: `sessionsList` is `sessions.list`. */
export function describeApi(version: string): object {
  const names = z.registry<{ id: string }>();
  for (const [name, schema] of Object.entries({ ...schemas, empty }))
    names.add(schema, { id: capitalize(name) });

  const paths: Record<string, Record<string, object>> = {};
  for (const { group, name, operation } of listOperations()) {
    const { method, path } = splitRoute(operation);
    const { summary, output, stream } = operation;
    const operationId = group + capitalize(name);
    if (!names.has(output)) names.add(output, { id: `${capitalize(operationId)}Reply` });
    (paths[API_BASE + path.replace(/:(\w+)/g, '{$1}')] ??= {})[method.toLowerCase()] = {
      operationId,
      tags: [group],
      summary,
      ...describeRequest(operation),
      responses: {
        200: {
          description: stream ? 'A stream. The schema is that of one event.' : 'Done.',
          content: { [stream ?? JSON_TYPE]: { schema: { $ref: SCHEMAS + names.get(output)?.id } } },
        },
        default: { $ref: '#/components/responses/Failure' },
      },
    };
  }

  const named = z.toJSONSchema(names, { ...OPEN, uri: (id) => SCHEMAS + id }).schemas;
  return {
    openapi: '3.1.0',
    info: { title: 'Slipway', version },
    security: [{ token: [] }],
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      schemas: Object.fromEntries(Object.entries(named).map(([id, schema]) => [id, embed(schema)])),
      responses: {
        Failure: {
          description: 'What failed, and what to do.',
          content: { [JSON_TYPE]: { schema: { $ref: `${SCHEMAS}FailureReply` } } },
        },
      },
    },
    paths,
  };
}

function describeRequest(operation: Operation): object {
  const { params, hasBody } = splitRoute(operation);
  const input = operation.input && embed(z.toJSONSchema(operation.input, OPEN));
  const query = hasBody ? [] : Object.entries(input?.properties ?? {});
  return {
    parameters: [
      ...params.map((name) => ({ name, in: 'path', required: true, schema: { type: 'string' } })),
      ...query
        .filter(([name]) => !params.includes(name))
        .map(([name, schema]) => ({ name, in: 'query', required: input?.required?.includes(name), schema })),
    ],
    ...(hasBody &&
      input && {
        requestBody: {
          required: Boolean(input.required ?? input.anyOf),
          content: { [JSON_TYPE]: { schema: input } },
        },
      }),
  };
}

/** Inside another document, a schema has no address or dialect of its own. */
function embed(schema: z.core.JSONSchema.BaseSchema): z.core.JSONSchema.BaseSchema {
  return Object.fromEntries(
    Object.entries(schema).filter(([key]) => !['$schema', '$id', 'id'].includes(key)),
  );
}
