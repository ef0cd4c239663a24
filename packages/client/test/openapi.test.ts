import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeApi, listOperations } from '../src/index.js';

const description = describeApi('1.0.0') as {
  paths: Record<string, Record<string, { operationId: string }>>;
  components: { schemas: Record<string, object> };
};

test('each operation has a route and an id of its own, and is in the README', () => {
  const ids = Object.values(description.paths).flatMap((methods) =>
    Object.values(methods).map(({ operationId }) => operationId),
  );
  expect(new Set(ids).size).toBe(listOperations().length);
  expect(ids).toContain('sessionsList');
  const readme = readFileSync(new URL('../README.md', import.meta.url), 'utf8');
  expect(listOperations().filter(({ name }) => !readme.includes(`${name}\``))).toEqual([]);
});

test('schemas have names, and every reference leads to one', () => {
  const { schemas } = description.components;
  expect(schemas.Started).toMatchObject({
    properties: { session: { $ref: '#/components/schemas/SessionStatus' } },
  });
  const references = [...JSON.stringify(description).matchAll(/"\$ref":"#\/(.*?)"/g)].map(
    ([, path = '']) => path,
  );
  for (const path of new Set(references)) expect(description).toHaveProperty(path.split('/'));
});
