import { stringify } from 'yaml';
import { withoutUnset } from './compare.js';
import { channelOf, type CrewHome } from './home.js';
import type { CrewFile } from './schema.js';

/** One session or all, as a file that can be applied. The secrets in its schedules' prompts are hidden. */
export async function describeCrew(home: CrewHome, only?: string): Promise<CrewFile> {
  const [sessions, schedules] = await Promise.all([
    home.sessions.listSettings(only),
    home.sessions.schedules.listSettings(),
  ]);
  const entries = sessions.map(({ settings: { name, ...settings }, state }) => {
    const own = schedules
      .filter(({ session }) => session === name)
      .map(({ name: key, session: _session, owner: _owner, text: _text, shown, ...rest }) => [
        key,
        { ...withoutUnset(rest), prompt: shown },
      ]);
    const more = {
      stopped: state === 'stopped',
      slack: channelOf(home, name),
      schedules: Object.fromEntries(own),
    };
    const approve = settings.transport === 'acp' ? (settings.approve ?? 'ask') : undefined;
    return [name, { ...withoutUnset(settings), ...(approve && { approve }), ...withoutUnset(more) }];
  });
  return { sessions: Object.fromEntries(entries) };
}

export const formatCrew = (crew: CrewFile): string =>
  stringify(crew, { lineWidth: 0, aliasDuplicateObjects: false });
