// Claude Code's offers that wait for a key, and what keeps them away for one launch.
import { flagValues, textAt } from '../../choices.js';
import type { NoticeTools, QuietLaunch } from '../../terminal/driver.js';

const CENTURY_IN_MINUTES = 100 * 365 * 24 * 60;

export function avoidNotices(tools: NoticeTools): QuietLaunch {
  return {
    args: avoidAutoModeOffer(tools),
    vars: {
      // It offers to resume an old, large conversation from a summary.
      ...(tools.env.CLAUDE_CODE_RESUME_TOKEN_THRESHOLD === undefined && {
        CLAUDE_CODE_RESUME_THRESHOLD_MINUTES: String(CENTURY_IN_MINUTES),
      }),
      CLAUDE_CODE_DISABLE_FEEDBACK_SURVEY: '1',
    },
  };
}

/** It offers auto mode when only the user's own file names a mode. So the same mode is named again, where that outranks nothing. */
function avoidAutoModeOffer({
  configFolder,
  cwd,
  args,
  readConfig,
  findRepositories,
}: NoticeTools): string[] {
  const modeIn = (file: string): string | undefined => textAt(readConfig(file), 'permissions', 'defaultMode');
  const userFile = `${configFolder}/settings.json`;
  const defaultMode = modeIn(userFile);
  if (
    !defaultMode ||
    defaultMode === 'auto' ||
    flagValues(args, '--settings', '--setting-sources').length > 0
  )
    return [];
  const hasProjectMode = [cwd, ...findRepositories()]
    .flatMap((folder) => [`${folder}/.claude/settings.json`, `${folder}/.claude/settings.local.json`])
    .some((file) => file !== userFile && modeIn(file));
  return hasProjectMode ? [] : ['--settings', JSON.stringify({ permissions: { defaultMode } })];
}
