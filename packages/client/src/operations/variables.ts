import * as z from 'zod/mini';
import { flag, optionalText, text } from '../fields.js';
import type { OperationGroup } from '../operation.js';
import { agentSummary, explanation, revealedRow, rows } from '../schemas/index.js';

const fields = {
  enabled: flag,
  plain: flag,
  value: optionalText,
  command: z.optional(text.check(z.regex(/\S/))),
  unset: z.optional(z.literal(true)),
};
const countKinds = ({ value, command, unset }: Record<string, unknown>): number =>
  [value, command, unset].filter((given) => given !== undefined).length;
const change = z
  .union([
    z.strictObject({ from: z.int().check(z.gte(0)), name: optionalText, ...fields }),
    z.strictObject({ name: text, ...fields }),
  ])
  .check(
    z.refine(
      (row) => countKinds(row) === 1 || ('from' in row && countKinds(row) === 0),
      'needs one of value, command and unset',
    ),
  );
const scope = {
  agent: optionalText,
  folder: z.optional(text.check(z.regex(/^(~$|~?\/)/, 'must be a full path'))),
};

// An agent can be named in the path or in the input, so each of these has two routes.
const list = { input: z.object(scope), output: rows };
const replace = {
  summary:
    'Replace the rows of a revision. `from` keeps the row at that index, with the given fields changed',
  large: true,
  input: z.strictObject({ ...scope, revision: text, rows: z.array(change).check(z.maxLength(1000)) }),
  output: rows,
};
const reveal = {
  summary: "One row's value or command, and its name if that was masked, as long as the revision holds",
  input: z.strictObject({ ...scope, revision: text }),
  output: revealedRow,
};

export const agents = {
  list: {
    route: 'GET /agents',
    summary: 'The agents, your own too',
    output: z.object({ agents: z.array(agentSummary) }),
  },
  rows: {
    ...list,
    route: 'GET /agents/:agent/rows',
    summary: "An agent's rows, without their secret values and commands",
  },
  replaceRows: { ...replace, route: 'PUT /agents/:agent/rows' },
  revealRow: { ...reveal, route: 'POST /agents/:agent/rows/:index/reveal' },
} as const satisfies OperationGroup;

export const variables = {
  rows: {
    ...list,
    route: 'GET /rows',
    summary:
      'The rows for every agent, or those of an `agent`, a `folder` or both, without their secret values and commands',
  },
  replaceRows: { ...replace, route: 'PUT /rows' },
  revealRow: { ...reveal, route: 'POST /rows/:index/reveal' },
  lists: {
    route: 'GET /row-lists',
    summary: 'The lists that hold rows',
    output: z.object({ lists: z.array(z.object({ agent: optionalText, folder: optionalText })) }),
  },
  explain: {
    route: 'GET /explain',
    summary: 'Which layer sets a variable, and which lines of the start-up files. Values are masked',
    input: z.object({ name: text.check(z.minLength(1)), agent: optionalText, cwd: optionalText }),
    output: explanation,
  },
} as const satisfies OperationGroup;
