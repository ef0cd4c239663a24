import type { Request } from '@slipway/remote/serve';
import { addAcpCommands } from './acp.js';
import { addAgentsCommands } from './agents.js';
import { addCompletionCommands } from './completion.js';
import { addCrewCommands } from './crew.js';
import { addDaemonCommands } from './daemon.js';
import { addDoctorCommands } from './doctor.js';
import { addHostCommands } from './hosts.js';
import { addLaunchCommands } from './launch.js';
import type { CommandGroups } from './program.js';
import { addReportCommands } from './reports.js';
import { addSessionCommands } from './sessions.js';
import { addSlackCommands } from './slack.js';
import { addUpgradeHooks } from './upgrade.js';
import { addVarsCommands } from './vars.js';
import { addWorkspaceCommands } from './workspace.js';

/** Every command. `request` is the one that another machine has sent. */
export function allGroups(request?: Request): CommandGroups {
  return {
    'Run an agent:': [addLaunchCommands, addAcpCommands],
    'Set up and check:': [addDoctorCommands, addAgentsCommands, addVarsCommands, addReportCommands],
    'Sessions:': [addSessionCommands, addCrewCommands],
    'Unattended:': [addDaemonCommands, addSlackCommands, (program) => addHostCommands(program, request)],
    'Other:': [addWorkspaceCommands, addCompletionCommands, addUpgradeHooks],
  };
}
