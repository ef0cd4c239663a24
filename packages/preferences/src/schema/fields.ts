import * as z from 'zod/mini';

export function field<T extends z.ZodMiniType>(schema: T, description: string): z.ZodMiniOptional<T> {
  return z.optional(schema).check(z.describe(description));
}

export function text(): z.ZodMiniString<string> {
  return z.string('must be text').check(z.regex(/\S/, 'must not be empty'));
}

/** With its unit, since a bare number could be seconds or minutes. */
export function duration(): z.ZodMiniString<string> {
  const message = 'must be a duration, such as "50m"';
  return z
    .string(message)
    .check(z.regex(/^(?=[\d.]*[1-9])\d+(\.\d+)? ?(s|m|h|d|(sec|second|min|minute|hour|day)s?)$/, message));
}

/** With one of the two. */
export interface Secret {
  value?: string;
  command?: string;
}

export const secretFields: Record<keyof Secret, z.ZodMiniOptional<z.ZodMiniString<string>>> = {
  value: field(text(), 'The token. It is stored as plain text.'),
  command: field(text(), 'A /bin/sh command that prints the token.'),
};

export const hasOneSource: z.core.$ZodCheck<Secret> = z.refine<Secret>(
  ({ value, command }) => (value === undefined) !== (command === undefined),
  'needs exactly one of "value" and "command"',
);
