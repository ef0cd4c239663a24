import * as z from 'zod/mini';
import { field, text } from './fields.js';

export interface HostEntry {
  ssh?: string;
  via?: string;
  launcher?: string;
}

/** `all` and `local` have a meaning of their own after `--host`. */
export const HOST_NAME: RegExp = /^(?!(?:all|local)$)[A-Za-z0-9][\w.-]*$/;
export const HOST_NAME_RULE = 'may hold only letters, digits, and then . _ -, and cannot be all or local';

export const hostSchema = (): z.ZodMiniType<HostEntry> =>
  z.looseObject(
    {
      ssh: field(
        text().check(
          z.regex(
            /^\w[\w.@:/[\]%+-]*$/,
            'must be one destination, such as user@example.com; options belong in ~/.ssh/config',
          ),
        ),
        "What you would type after ssh. Default: the host's name.",
      ),
      via: field(
        text(),
        'In place of ssh: a /bin/sh command that runs the program after it there, such as docker exec -i box.',
      ),
      launcher: field(
        text().check(z.regex(/^\//, 'must be a full path')),
        "Slipway's launcher there. Default: ~/.slipway/bin/slipway.",
      ),
    },
    'must be an object, such as {"ssh": "user@example.com"}',
  );
