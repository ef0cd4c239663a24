export { isRunning, processesOf, readEnvOutput } from './processes.js';
export { skipToDeadline } from './deadline.js';
export { findProgram, need } from './programs.js';
export {
  built,
  CLI,
  inTerminal,
  run,
  runModule,
  slipway,
  type Running,
  type RunOptions,
  type Terminal,
} from './run.js';
export { scratch, scratchAt, type Scratch } from './scratch.js';
export { shellHome, SHELLS, type TestShell } from './shells.js';
export { smallDisk, type SmallDisk } from './small-disk.js';
export { checkStartupCase, STARTUP_CASES } from './startup-cases.js';
export { agentHome, ROW_KEY } from './agents/agent-home.js';
export { HOOK_LOG, liveIn } from './agents/lived-in-home.js';
export { OPENCODE_2, PINNED } from './agents/install.js';
export { runWithAgents } from './agents/isolated.js';
export type { ModelFailure } from './agents/model-failures.js';
export { modelServer, type ModelServer } from './agents/model-server.js';
export { scriptedAgent, scriptedMcpServer, scriptedTerminal } from './agents/scripted.js';
export { closeBrowser, newPage, openPage, reusedPage } from './browser.js';
export { runDaemon, startDaemon, type Daemon } from './daemon.js';
export { fakeSlack, type FakeSlack } from './slack/server.js';
export { needSshTerminal, startSshd, type Sshd } from './sshd.js';
export { commit, git, gitServer } from './git.js';
export { recorded, RECORDER } from './recorder.js';
export { connectHomes } from './hosts.js';
export { bundleInto } from './bundle.js';
export { fakeGitHubApp } from './github-app.js';
export { startKeyring } from './keyring.js';
