import * as z from 'zod/mini';

export function field<T extends z.ZodMiniType>(schema: T, description: string): z.ZodMiniOptional<T> {
  return z.optional(schema).check(z.describe(description));
}

export function text(): z.ZodMiniString<string> {
  return z.string('must be text').check(z.regex(/\S/, 'must not be empty'));
}
