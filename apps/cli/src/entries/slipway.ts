#!/usr/bin/env node
// CommonJS, because starting Node's module loader for ESM costs a tenth of a launch.
import { join } from 'node:path';
import { runCached } from './bytecode-cache.js';

const [command = '', subcommand] = process.argv.slice(2);
const SMALL_BUNDLES = new Map([
  ['run', 'launch.cjs'],
  ['exec', 'launch.cjs'],
  ['ls', 'prompting.cjs'],
  ['send', 'prompting.cjs'],
  ['wait', 'prompting.cjs'],
]);
const isPlain = !process.argv.some((word) => /^--(session|host)(=|$)/.test(word));
if (process.argv.slice(2).join(' ') === 'hosts serve') require(join(__dirname, 'serve.cjs'));
// The daemon starts once, and would hold the bytecode of every other command for as long as it runs.
else if (command === 'daemon' && subcommand === 'run') require(join(__dirname, 'full.cjs'));
else runCached(join(__dirname, (isPlain && SMALL_BUNDLES.get(command)) || 'full.cjs'), command, require);
