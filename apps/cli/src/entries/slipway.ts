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
const small = !process.argv.some((word) => /^--(session|host)(=|$)/.test(word)) && SMALL_BUNDLES.get(command);
if (process.argv.slice(2).join(' ') === 'hosts serve') require(join(__dirname, 'serve.cjs'));
// The daemon starts once, and would hold the bytecode of every other command for as long as it runs.
else if (command === 'daemon' && subcommand === 'run') require(join(__dirname, 'full.cjs'));
// A cache that a command shares with no other is quicker to load.
else if (small) runCached(join(__dirname, small), command, require, join(__dirname, command));
else runCached(join(__dirname, 'full.cjs'), command, require);
