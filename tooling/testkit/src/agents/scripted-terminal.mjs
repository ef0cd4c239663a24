// Stands in for Claude Code in a terminal: it draws that box, and keeps that status file and transcript.
// Arguments without a dash are quirks. A prompt's first word says what to do in that turn.
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';

const args = process.argv.slice(2);
const quirks = new Set(args);
const sessionId = args[args.findIndex((word) => word === '--session-id' || word === '--resume') + 1];
const folder = `${process.env.HOME}/.claude`;
const transcript = `${folder}/projects/p/${sessionId}.jsonl`;
for (const name of ['sessions', 'projects/p']) mkdirSync(`${folder}/${name}`, { recursive: true });
if (quirks.has('--resume') && !existsSync(transcript)) process.exit(1);

const RULE = '─'.repeat(40);
const SCREENS = {
  notice: 'Our terms have changed.\r\nRead them at your leisure.',
  trust: 'Trust this folder?\r\n❯ 1. No, exit\r\n  2. Yes',
  elsewhere: 'Another view',
};
let cover = Object.keys(SCREENS).find((name) => quirks.has(name));
let [draft, status, shown, dropsLeft] = ['', 'idle', '', quirks.has('drops') ? 2 : 0];
let stash = '';

const record = (fields) =>
  appendFileSync(
    transcript,
    `${JSON.stringify({ timestamp: new Date().toISOString(), version: '2.1.358', ...fields })}\n`,
  );

function draw() {
  if (cover !== 'notice' && cover !== 'trust')
    writeFileSync(`${folder}/sessions/${process.pid}.json`, JSON.stringify({ sessionId, status }));
  const typed = draft.length > 100 || draft.includes('\n') ? '[Pasted text]' : draft;
  process.stdout.write(
    `\x1b[?2004h\x1b[H\x1b[2J${SCREENS[cover] ?? `${shown}\r\n${stash && 'draft stashed\r\n'}${RULE}\r\n❯ ${typed}\x1b7\r\n${RULE}\x1b8`}`,
  );
}

function submit() {
  const text = draft.trim();
  const [word, argument] = text.split(' ');
  [draft, stash] = [stash, ''];
  record({ type: 'user', message: { content: text } });
  if (word === 'hang') return void (status = 'busy');
  if (word === 'crash') process.exit(3);
  const failure =
    existsSync(`${process.env.HOME}/api-error`) && readFileSync(`${process.env.HOME}/api-error`, 'utf8');
  shown = failure || (word === 'env' ? (process.env[argument] ?? 'unset') : `re:${text}`);
  const usage = { input_tokens: word === 'fill' ? Number(argument) : 1 };
  record({ type: 'assistant', isApiErrorMessage: Boolean(failure), message: { content: shown, usage } });
  record({ type: 'system', subtype: 'turn_duration' });
}

function press(key) {
  if (cover === 'trust' && key === '\r') process.exit(1);
  if (cover) return void (cover = key === '\x1b' || key === '\r' ? undefined : cover);
  // Its first paste and its first Enter are lost, as while an agent starts.
  if ((key.startsWith('\x1b[200~') && dropsLeft === 2) || (key === '\r' && dropsLeft === 1)) dropsLeft--;
  else if (key.startsWith('\x1b[200~')) draft += key.slice(6, -6);
  else if (key === '\r' && !quirks.has('ignores-enter')) submit();
  else if (key === '\x1b[D') cover = 'elsewhere';
  else if (key === '\x03') draft = '';
  else if (key === '\x13') [draft, stash] = draft ? ['', draft] : [stash, ''];
  else if (/^[\w ]$/.test(key)) draft += key;
  else if (key === '\x1b' && !quirks.has('deaf')) status = 'idle';
}

let input = '';
process.stdin.setRawMode(true).setEncoding('utf8');
draw();
for await (const chunk of process.stdin) {
  input += chunk;
  if (input.lastIndexOf('\x1b[200~') > input.lastIndexOf('\x1b[201~')) continue;
  for (const key of input.match(/\x1b\[200~.*?\x1b\[201~|\x1b\[\w|./gs)) press(key);
  input = '';
  draw();
}
