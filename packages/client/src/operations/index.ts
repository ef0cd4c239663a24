import type { Operation } from '../operation.js';
import { daemon } from './daemon.js';
import { doctor, fixes } from './doctor.js';
import { schedules } from './schedules.js';
import { sessions } from './sessions.js';
import { jobs, terminals } from './terminals.js';
import { agents, variables } from './variables.js';

export interface Operations {
  readonly daemon: typeof daemon;
  readonly sessions: typeof sessions;
  readonly schedules: typeof schedules;
  readonly agents: typeof agents;
  readonly variables: typeof variables;
  readonly doctor: typeof doctor;
  readonly fixes: typeof fixes;
  readonly jobs: typeof jobs;
  readonly terminals: typeof terminals;
}

/** The whole API. The daemon's routes, the OpenAPI description and the client are all made from it. */
export const operations: Operations = {
  daemon,
  sessions,
  schedules,
  agents,
  variables,
  doctor,
  fixes,
  jobs,
  terminals,
};

export function listOperations(): { group: keyof Operations; name: string; operation: Operation }[] {
  return (Object.keys(operations) as (keyof Operations)[]).flatMap((group) =>
    Object.entries<Operation>(operations[group]).map(([name, operation]) => ({ group, name, operation })),
  );
}
