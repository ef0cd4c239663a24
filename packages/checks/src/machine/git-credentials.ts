import type { Check, CheckContext, Finding } from '@slipway/doctor';
import { adviceOf } from '@slipway/errors';
import { findBypasses } from '@slipway/git-env';
import { conclude, noteOf, type Note, type Pass } from '../pass.js';

export function gitCredentialsCheck(pass: Pass): Check {
  return {
    id: 'git-credentials',
    title: 'Unattended git',
    // A credential's command may wait for a password manager.
    timeoutMs: 300_000,
    run: (context) => check(pass, context).catch((error: unknown) => conclude('', [noteOf(error)])),
  };
}

async function check({ resolver, overrides }: Pass, { signal }: CheckContext): Promise<Finding> {
  const { env, cwd, warnings } = await resolver.resolve({ overrides, unattended: true });
  const notes: Note[] = warnings
    .filter(({ code }) => code.startsWith('GIT_'))
    .map(({ code, message, ...hint }) => ({
      // A launch refuses this.
      status: code === 'GIT_CREDENTIAL_BYPASSED' ? 'fail' : 'warn',
      text: message,
      advice: adviceOf(hint),
    }));

  const urls = resolver.preferences.git.credentials.map(({ url }) => url);
  for (const url of notes.length > 0 ? [] : urls) {
    for (const bypass of await findBypasses(url, { cwd, env, signal }))
      notes.push({ text: `Set aside in launches, for ${url}: ${bypass}` });
  }
  return conclude(
    urls.length > 0
      ? `managed credentials for ${urls.join(', ')}`
      : 'never prompts, and uses your own credentials',
    notes,
  );
}
