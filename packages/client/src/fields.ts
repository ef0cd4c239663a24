import * as z from 'zod/mini';

export const text = z.string();
export const texts = z.array(text);
export const optionalText = z.optional(text);
export const optionalNumber = z.optional(z.number());
export const flag = z.optional(z.boolean());
export const empty = z.object({});
