// Codex's offers that wait for a key, and the settings that keep them away for one launch.
import { resolve } from 'node:path';
import { at, flagValues, tableOf, textAt } from '../../choices.js';
import type { NoticeTools, QuietLaunch } from '../../terminal/driver.js';

// The offers in the list of models that it is built with, which it uses until it has fetched one.
const BUILT_IN_SUCCESSORS = {
  'gpt-5.5': 'gpt-6-sol',
  'gpt-5.6-sol': 'gpt-6-sol',
  'gpt-5.6-terra': 'gpt-6-sol',
  'gpt-5.6-luna': 'gpt-6-luna',
};

export function avoidNotices({ configFolder, args, readConfig }: NoticeTools): QuietLaunch {
  const profile = flagValues(args, '--profile', '-p').at(-1);
  const configs = ['config.toml', ...(profile ? [`${profile}.config.toml`] : [])].map((name) =>
    readConfig(resolve(configFolder, name)),
  );
  const isChosen = (key: string): boolean =>
    args.some((word) => word.includes(`${key}=`)) ||
    configs.some((config) => at(config, ...key.split('.')) !== undefined);
  const settings = Object.entries({
    // An update, at its start.
    check_for_update_on_startup: false,
    // A cheaper model, near its quota.
    'notice.hide_rate_limit_model_nudge': true,
  }).flatMap(([key, value]) => (isChosen(key) ? [] : [`${key}=${value}`]));

  if (!args.some((word) => word.includes('notice.model_migrations')))
    settings.push(markSuccessorsSeen(readConfig(resolve(configFolder, 'models_cache.json'))));
  return { args: settings.flatMap((setting) => ['-c', setting]) };
}

/** At its start it offers the model's successor, unless that pair is on record as seen. The model stays as it is. */
function markSuccessorsSeen(cache: unknown): string {
  const successors = new Map(Object.entries(BUILT_IN_SUCCESSORS));
  for (const model of Object.values(tableOf(at(cache, 'models')))) {
    const [slug, successor] = [textAt(model, 'slug'), textAt(model, 'upgrade', 'model')];
    if (slug && successor) successors.set(slug, successor);
  }
  const pairs = [...successors].map((pair) => pair.map((name) => JSON.stringify(name)).join('='));
  return `notice.model_migrations={${pairs.join(',')}}`;
}
