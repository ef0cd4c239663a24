import { AcpError } from '@slipway/acp-client';
import type { AuthVerdict } from '@slipway/agents';
import type { Check, CheckContext, Finding } from '@slipway/doctor';
import { conclude, noteOf, type Note, type Pass } from '../pass.js';
import { describeAuth, probeAuth, type Subject } from './auth.js';
import { checkKeysOf } from './keys.js';
import { cliOf, findPrograms, inspectProgram } from './programs.js';
import { checkRowsOf, findUnusedRows } from './rows.js';
import { openSession } from './session.js';
import { checkSharedLogin } from './shared-login.js';
import { checkUpdate } from './updates.js';
import { noteOfVerification, verifyCredential } from './verify.js';

// Starting a whole agent takes much longer than asking it one thing, above all on a busy machine.
const [SESSION_TIMEOUT_MS, LAUNCH_TIMEOUT_MS] = [30_000, 45_000];

export function agentCheck(id: string, pass: Pass): Check {
  return {
    id: `agent:${id}`,
    title: pass.resolver.catalog.agents.find((agent) => agent.id === id)?.name ?? id,
    // Each step has a deadline of its own, and a password manager's is the longest.
    timeoutMs: 300_000,
    run: (context) =>
      checkAgent(id, pass, context).catch((error: unknown) => ({
        ...conclude('', [noteOf(error)]),
        auth: 'unknown',
      })),
  };
}

async function checkAgent(id: string, pass: Pass, context: CheckContext): Promise<Finding> {
  const { resolver, overrides } = pass;
  if (pass.unreadable) return { status: 'skip', summary: 'cannot start until the preferences can be read' };
  const resolution = await resolver.resolve({ agent: id, overrides });
  context.redactWith(resolution.redact);
  const agent = resolver.catalog.get(id);
  const programs = await findPrograms(agent, pass);
  const installed = programs.some(({ plan }) => plan);

  let opened: Promise<void> | undefined;
  const session = (): Promise<void> =>
    (opened ??= openSession(agent, pass, context, pass.launch ? LAUNCH_TIMEOUT_MS : SESSION_TIMEOUT_MS));
  const subject: Subject = { agent, resolution, cli: cliOf(agent, programs), session };
  const unusedRows = await findUnusedRows(agent, pass);
  const speaksAcp = agent.acp && programs.at(-1)?.plan && unusedRows.length === 0;
  const [inspected, probed] = await Promise.all([
    Promise.all(programs.map((program) => inspectProgram(agent, program, context))),
    installed ? probeAuth(subject, context) : undefined,
  ]);
  // After the probe: two first starts of OpenCode race to create its database.
  const launched =
    pass.launch && speaksAcp ? await session().then(() => 'opened' as const, toAcpError) : undefined;

  const facts = inspected.flatMap((item) => item.facts ?? []);
  const searched = resolution.path.map(({ folder }) => folder);
  const notes = [
    ...inspected.flatMap((item) => item.notes),
    ...checkRowsOf(agent, resolution, pass),
    ...unusedRows,
    ...(installed ? await checkKeysOf(agent, resolution) : []),
  ];
  if (facts.length < programs.length && searched.length > 0)
    notes.push({ text: `Looked in ${searched.join(', ')}` });
  if (!probed) {
    const wanted = resolver.preferences.rows.get(id)?.some(({ status }) => status !== 'disabled');
    const cause = programs.find((program) => program.cause)?.cause?.message;
    const summary = wanted ? `${programs[0]?.name} is not installed, but has rows` : 'not installed';
    return {
      ...conclude('', notes),
      status: wanted ? 'fail' : cause ? 'warn' : 'skip',
      summary: cause ?? summary,
      data: { programs: facts, searched },
    };
  }

  const refused = launched instanceof AcpError && launched.code === 'AUTH_REQUIRED';
  const verdict =
    refused && probed.auth !== 'missing'
      ? { auth: 'missing' as const, reason: 'session/new asks for a login' }
      : probed;
  const { text, layer, notes: authNotes } = describeAuth(verdict, subject, pass);
  if (launched && !refused) notes.push(noteOfLaunch(launched));
  if (pass.updates)
    notes.push(...(await Promise.all(facts.map((item) => checkUpdate(agent, item, pass, context)))));

  const isInstalled = { command: Boolean(agent.command && programs[0]?.plan), acp: Boolean(speaksAcp) };
  const mayVerify =
    pass.verify &&
    verdict.auth !== 'missing' &&
    unusedRows.length === 0 &&
    (await isSetUp(id, verdict, pass));
  const verified = mayVerify ? await verifyCredential(agent, pass, context, isInstalled) : undefined;
  const isProven = verified?.result === 'accepted';
  notes.push(...(await checkSharedLogin(agent, verdict, pass)));

  const all = [
    ...(verified ? noteOfVerification(agent, verified) : []),
    ...(isProven && verdict.auth === 'unknown' ? [] : authNotes),
    ...notes,
  ];
  if (isProven && all.some(({ status }) => status)) all.push({ text: 'A turn has verified it' });
  if (verdict.auth === 'present' && all.some(({ status }) => status)) all.push({ text: `It has a ${text}` });
  const data = {
    programs: facts,
    searched,
    credential: layer ? { variable: verdict.variable, layer } : undefined,
    verified,
  };
  const summary = isProven ? `${verdict.auth === 'present' ? `${text}, ` : ''}verified by a turn` : text;
  return {
    ...conclude(`${facts[0]?.version ?? 'installed'}, ${summary}`, all),
    auth: isProven ? 'present' : verdict.auth,
    data,
  };
}

/** A key in the shell that some agent happens to read is no reason to spend its tokens. */
async function isSetUp(
  id: string,
  { auth, variable }: AuthVerdict,
  { ids = [], resolver, listSessions }: Pass,
): Promise<boolean> {
  if (ids.includes(id) || ids.includes(`agent:${id}`) || (auth === 'present' && !variable)) return true;
  if (resolver.preferences.agents.has(id) || resolver.rowsFor(id).some(({ agent }) => agent === id))
    return true;
  return (await listSessions().catch(() => [])).some(({ agent, preferredAgent, fallback = [] }) =>
    [agent, preferredAgent, ...fallback].includes(id),
  );
}

function toAcpError(error: unknown): AcpError {
  if (error instanceof AcpError) return error;
  throw error;
}

function noteOfLaunch(outcome: 'opened' | AcpError): Note {
  if (outcome === 'opened') return { text: 'It opened a session over ACP' };
  const said = outcome.details.stderr?.split('\n').at(-1);
  return { status: 'fail', text: `It does not start over ACP. ${outcome.message}${said ? `: ${said}` : ''}` };
}
