import type { Check } from '@slipway/doctor';

/** The checks for an app whose users have no `slipway` command, and so no launcher and no daemon. */
export function withoutCli(checks: readonly Check[]): Check[] {
  return checks
    .filter(({ id }) => id !== 'launcher' && id !== 'daemon')
    .map((check) => ({
      ...check,
      async run(context) {
        const { fix, ...finding } = await check.run(context);
        // A fix that applies itself only shows the command that would do the same.
        return {
          ...finding,
          fix: fix && 'apply' in fix ? { ...fix, command: undefined } : fix,
        };
      },
    }));
}
