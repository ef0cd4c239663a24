import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Receipt, Turn } from '@slipway/sessions';
import { processesOf, recorded } from '@slipway/testkit';
import { readEvents, type Batch } from '@slipway/transcripts';
import { MARK, SECRET, type World } from './world.js';

export interface Sent {
  readonly name: string;
  readonly mark: string;
  readonly text: string;
  /** The id of its receipt. */
  readonly id: string;
  /** What its sender was told, if that lived. */
  told?: Receipt['receipt'];
}

const essence = (text: string): string => text.replace(/\s/g, '');

/** What each agent really got: a recorder's bytes, or the prompts in all of Claude Code's transcripts. */
async function arrivalsIn({ home, isReal, sessions }: World, name: string): Promise<string[]> {
  if (!isReal(name)) return recorded(home, name);
  const { conversationId, lostConversationIds = [] } = await sessions.status(name);
  const { turns } = await sessions.history({ session: name, limit: 10_000 });
  const project = home.path('project').replace(/[^A-Za-z0-9]/g, '-');
  const prompts: string[] = [];
  for (const id of new Set([
    ...lostConversationIds,
    conversationId,
    ...turns.map((turn) => turn.conversationId),
  ])) {
    // The second account's copy has all that came before the move.
    const file = ['second', '.claude']
      .map((folder) => home.path(folder, 'projects', project, `${id}.jsonl`))
      .find(existsSync);
    for (let batch: Batch | undefined; file && (batch?.more ?? true);) {
      batch = await readEvents(file, 'claude', batch?.cursor);
      prompts.push(...batch.events.flatMap((event) => (event.type === 'prompt' ? [event.text] : [])));
    }
  }
  // A hand-over quotes earlier prompts before its own.
  return prompts.map((text) => text.split('The request:').at(-1) ?? '');
}

/** Of the prompts whose agent shows an outcome, and that no kill or full disk has cut short or refused. */
export async function measureUnattended(world: World): Promise<{ endedWell: number; of: number }> {
  const { turns } = await world.sessions.history({ limit: 100_000 });
  const isMeantToFail = ({ outcome }: Turn): boolean =>
    ['crashed', 'interrupted', 'undelivered', 'unknown'].includes(outcome);
  const counted = turns.filter((turn) => world.names.includes(turn.session) && !isMeantToFail(turn));
  return { endedWell: counted.filter(({ outcome }) => outcome === 'ended').length, of: counted.length };
}

/** Every prompt against its receipt. Gives the violations, and counts the receipts. */
export async function auditPrompts(
  world: World,
  sent: readonly Sent[],
  tally: Record<string, number>,
): Promise<string[]> {
  const faults: string[] = [];
  for (const name of world.names) {
    const [arrivals, receipts] = [await arrivalsIn(world, name), await world.sessions.receipts(name)];
    const { turns } = await world.sessions.history({ session: name, limit: 10_000 });
    for (const { outcome } of turns) tally[`outcome: ${outcome}`] = (tally[`outcome: ${outcome}`] ?? 0) + 1;
    for (const { receipt } of receipts) tally[receipt] = (tally[receipt] ?? 0) + 1;
    for (const text of arrivals) {
      const marks = [...text.matchAll(MARK)];
      if (marks.length !== 1 || marks[0]?.[2] !== name)
        faults.push(`${name} got ${JSON.stringify(text.slice(0, 80))} with ${marks.length} marks`);
    }
    if (new Set(receipts.map(({ id }) => id)).size < receipts.length)
      faults.push(`${name} has two receipts for one id`);

    if ((world.isAcp(name) || world.isReal(name)) && receipts.some(({ receipt }) => receipt === 'pasted'))
      faults.push(`${name} has a prompt that stayed pasted`);

    // "pasted" says no more than that. What a killed agent had yet to read is gone with it.
    const isNearKill = ({ at }: Receipt): boolean =>
      world.kills.some(
        (kill) => [name, '*'].includes(kill.name) && Math.abs(Date.parse(at) - kill.at) < 2000,
      );
    const isSure = (item: Receipt): boolean =>
      item.receipt === 'confirmed' || (item.receipt === 'pasted' && !isNearKill(item));
    const count = (mark: string): string[] => arrivals.filter((text) => text.includes(`#${mark}-for-`));

    for (const { mark, text, id, told } of sent.filter((item) => item.name === name)) {
      const [got, receipt] = [count(mark), receipts.find((item) => item.id === id)];
      const fault = (what: string): unknown =>
        faults.push(`${mark} for ${name} ${what} (told ${told}, ${JSON.stringify(receipt)})`);
      const turn = turns.find((item) => item.id === id);
      if (got.length > (turn?.attempts ?? 1)) fault('is doubled');
      const untruth =
        receipt &&
        judgeOutcome(turn, world.isReal(name) ? (world.api.answers.get(mark) ?? []) : undefined, got.length);
      if (untruth) fault(`${untruth}: ${JSON.stringify(turn)}`);
      // tmux presses Enter a moment after the paste, and a recorder may be killed in between.
      const unsubmitted = receipt && isNearKill(receipt) ? `stray:\x1b[200~${text}\x1b[201~` : undefined;
      const cut = got.find((arrived) => arrived !== unsubmitted && !essence(arrived).endsWith(essence(text)));
      if (cut) fault(`is not whole: it ends in ${JSON.stringify(cut.slice(-80))}`);
      if (got.length > 0 && (receipt?.receipt ?? 'failed') === 'failed')
        fault('arrived, although its receipt denies it');
      if (got.length > 0 && told === 'failed') fault('arrived, although its sender was told that it failed');
      if (got.length === 0 && (receipt ? isSure(receipt) || receipt.receipt === 'queued' : told !== 'failed'))
        fault('is lost');
      const isBad = !receipt || ['failed', 'unconfirmed'].includes(receipt.receipt);
      if (
        id.startsWith('slack') &&
        isBad &&
        !world.slack.messages.some((post) => post.bot_id && post.text.includes(`#${mark}-for-`))
      )
        fault('is not reported in its channel');
    }

    const fired = receipts.filter(({ source }) => source?.startsWith('schedule'));
    const [least, most, got] = [
      fired.filter(isSure),
      fired.filter(({ receipt }) => receipt !== 'failed'),
      count('clock'),
    ];
    if (
      got.length < least.length ||
      got.length >
        most.reduce((sum, { id }) => sum + (turns.find((turn) => turn.id === id)?.attempts ?? 1), 0)
    )
      faults.push(
        `${name} got ${got.length} scheduled prompts, for receipts of ${least.length} to ${most.length}`,
      );
  }
  return faults;
}

/** What is untrue about an outcome. `answers` is what the mock did with the prompt, for an agent that asks it. */
function judgeOutcome(
  turn: Turn | undefined,
  answers: boolean[] | undefined,
  arrivals: number,
): string | undefined {
  if (!turn || turn.outcome === 'open') return 'has no outcome';
  if (turn.outcome === 'undelivered' && arrivals > 0) return 'arrived, although it counts as undelivered';
  if (turn.outcome === 'ended' && (arrivals === 0 || answers?.includes(true) === false))
    return 'counts as ended without an answer';
  if (turn.outcome === 'error') return 'has an error that Slipway should have got past';
  return (answers?.filter(Boolean).length ?? 0) > 1 ? 'was answered twice' : undefined;
}

export function findSecretInArgvs({ home }: World): string[] {
  return processesOf(home.home).flatMap(({ argv }) => (argv.includes(SECRET) ? [argv] : []));
}

/** What should not be in the home once all is quiet. */
export function auditFiles({ home, root }: World): string[] {
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' });
  for (const path of paths.filter((name) => name.endsWith('.json')))
    JSON.parse(readFileSync(`${root}/${path}`, 'utf8'));
  return [
    ...paths.filter((path) => /\.lock$|\.slipway-new$|tmux\.sock\./.test(path)),
    ...home.filesHolding(SECRET).filter((path) => path !== '.slipway/preferences.json'),
  ];
}
