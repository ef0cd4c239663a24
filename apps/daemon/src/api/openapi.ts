import * as z from 'zod/mini';
import { failureReply } from '../wire/index.js';
import { splitId, type Route } from './route.js';

export function describeApi(routes: readonly Route[], base: string, version: string): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const entry of routes) {
    const { method, path } = splitId(entry);
    (paths[base + path.replace(/:(\w+)/g, '{$1}')] ??= {})[method.toLowerCase()] = describeRoute(entry);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Slipway', version },
    security: [{ token: [] }],
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      responses: { Failure: { description: 'What failed, and what to do.', content: content(failureReply) } },
    },
    paths,
  };
}

function describeRoute(entry: Route): object {
  const { path, hasBody } = splitId(entry);
  const query = !hasBody && entry.input ? toSchema(entry.input).properties : {};
  return {
    summary: entry.summary,
    parameters: [
      ...[...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
        name,
        in: 'path',
        required: true,
        schema: { type: 'string' },
      })),
      ...Object.entries(query ?? {}).map(([name, schema]) => ({ name, in: 'query', schema })),
    ],
    requestBody: hasBody && entry.input ? { content: content(entry.input) } : undefined,
    responses: {
      200:
        'format' in entry
          ? {
              description: 'A stream. The schema is that of one event.',
              content: content(entry.reply, entry.format),
            }
          : { description: 'Done.', content: content(entry.reply) },
      default: { $ref: '#/components/responses/Failure' },
    },
  };
}

function content(schema: z.ZodMiniType, type = 'application/json'): object {
  return { [type]: { schema: toSchema(schema) } };
}

// As input, so that a reply is open to fields that are added later.
function toSchema(schema: z.ZodMiniType): z.core.JSONSchema.BaseSchema {
  return { ...z.toJSONSchema(schema, { io: 'input' }), $schema: undefined };
}
