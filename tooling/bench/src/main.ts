import { cpus } from 'node:os';
import { runWithAgents } from '@slipway/testkit';
import { benchHostMemory, benchWarmTurn } from './acp.js';
import { benchDaemon } from './daemon.js';
import { benchDoctor } from './doctor.js';
import { benchExeca } from './execa.js';
import { benchHosts } from './hosts.js';
import { benchLaunch, benchTrace } from './launch.js';
import { benchRedaction } from './redaction.js';
import { benchApply, benchHistory, benchList, benchLogs, benchQueue, benchSchedules } from './scale.js';
import { benchPaste, benchTurnState } from './sessions.js';
import { benchFloods, benchTurns } from './turns.js';
import { benchWorkspace } from './workspace.js';

const BENCHES = {
  launch: benchLaunch,
  execa: benchExeca,
  trace: benchTrace,
  doctor: benchDoctor,
  workspace: benchWorkspace,
  tmux: benchPaste,
  transcripts: benchTurnState,
  redaction: benchRedaction,
  daemon: benchDaemon,
  schedules: benchSchedules,
  queue: benchQueue,
  logs: benchLogs,
  ls: benchList,
  history: benchHistory,
  hosts: benchHosts,
  host: benchHostMemory,
  turns: benchTurns,
  floods: benchFloods,
  apply: benchApply,
  acpx: benchWarmTurn,
};

const wanted = process.argv.slice(2);
const isIsolated = process.env.SLIPWAY_AGENTS_BIN !== undefined;
if (!isIsolated)
  console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} x ${cpus()[0]?.model}\n`);

for (const [group, bench] of Object.entries(BENCHES)) {
  if (wanted.length > 0 && !wanted.includes(group)) continue;
  if (group === 'acpx' && !isIsolated) {
    if (Number.parseInt(process.versions.node) < 22) console.log('skip  acpx needs Node 22 or later');
    else if (await runWithAgents([process.execPath, ...process.execArgv, process.argv[1] ?? '', group]))
      process.exitCode = 1;
    continue;
  }
  for (const { name, ours, baseline, unit, limit } of await bench()) {
    const ratio = ours / baseline;
    if (!(ratio <= limit)) process.exitCode = 1;
    const verdict = ratio <= limit ? 'ok  ' : 'OVER';
    console.log(
      `${verdict} ${ratio.toFixed(2)} (limit ${limit})  ${name}: ${ours.toPrecision(4)} / ${baseline.toPrecision(4)} ${unit}`,
    );
  }
}
