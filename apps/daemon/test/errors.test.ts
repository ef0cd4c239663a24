import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SlipwayError } from '@slipway/errors';
import { expect, test } from 'vitest';
import { describeError } from '../src/api/errors.js';

const packages = join(import.meta.dirname, '../../../packages');
const sources = readdirSync(packages).flatMap((name) =>
  readdirSync(join(packages, name, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => join(packages, name, 'src', file)),
);

test('no code of any error that a package exports becomes a 500', () => {
  const statuses: Record<string, number> = {};
  for (const source of sources.map((file) => readFileSync(file, 'utf8')))
    for (const [, name, base] of source.matchAll(/^export class (\w+Error) extends (\w+)/gm)) {
      expect(base, name).toBe('SlipwayError');
      for (const [code] of source.matchAll(/\b[A-Z][A-Z_]{2,}\b/g))
        statuses[code] = describeError(new SlipwayError(code, '', '')).status;
    }
  expect(statuses).toMatchObject({ CORRUPT: 409, WRITE_FAILED: 507, HOST_SILENT: 503 });
  expect(Object.values(statuses)).not.toContain(500);
});

test('a failure carries its fix, and only a surprise is internal', () => {
  const fix = { action: 'restart-session', session: 'a' } as const;
  expect(describeError(new SlipwayError('NOT_RUNNING', 'It is stopped', fix))).toMatchObject({
    status: 409,
    failure: { code: 'NOT_RUNNING', hint: 'Use `slipway restart a`.', fix },
  });
  expect(describeError(new TypeError('x'))).toEqual({
    status: 500,
    failure: { code: 'INTERNAL', message: 'x' },
  });
});
