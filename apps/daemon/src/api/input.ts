import { API_BASE } from '@slipway/client';
import type { HonoRequest } from 'hono';
import * as z from 'zod/mini';
import en from 'zod/v4/locales/en.js';
import { DaemonError } from '../error.js';

const MOST_ISSUES = 5;
const { localeError } = en();

const invalid = (message: string): DaemonError =>
  new DaemonError('INVALID_INPUT', message, `${API_BASE}/openapi.json describes the request.`);

export async function readBody<T>(request: HonoRequest, schema: z.ZodMiniType<T>): Promise<T> {
  const text = await request.text();
  let data: unknown;
  try {
    data = JSON.parse(text || '{}');
  } catch {
    // The parser's own message would quote the body.
    throw invalid('The body is not JSON');
  }
  return validate(data, schema);
}

export function readQuery<T>(request: HonoRequest, schema: z.ZodMiniType<T>): T {
  const { shape = {} } = schema as Partial<z.ZodMiniObject>;
  const entries = Object.entries(request.query()).map(([name, text]) => [name, convert(text, shape[name])]);
  return validate(Object.fromEntries(entries), schema);
}

/** A query holds only text. What does not convert stays text, for the schema to refuse. */
function convert(text: string, field?: z.core.$ZodType): unknown {
  const definition = field?._zod.def;
  if (definition && 'innerType' in definition) return convert(text, definition.innerType as z.core.$ZodType);
  if (definition?.type === 'boolean') return z.stringbool().safeParse(text).data ?? text;
  if (definition?.type === 'number') return z.coerce.number().safeParse(text).data ?? text;
  return text;
}

function validate<T>(data: unknown, schema: z.ZodMiniType<T>): T {
  const result = schema.safeParse(data, { error: localeError });
  if (result.success) return result.data;
  const issues = result.error.issues.slice(0, MOST_ISSUES).map(({ path, message }) => ({ path, message }));
  const lines = issues.map(({ path, message }) => `${path.join('.') || 'The request'}: ${message}`);
  throw Object.assign(invalid(lines.join('; ')), { issues });
}
