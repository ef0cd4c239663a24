// `ls`, `send` and `wait` have a bundle of their own, which holds nothing else.
import * as commands from '../commands/prompting.js';
import { main } from '../main.js';
import { addListCommand, addSendCommands } from '../program/prompting.js';
import { addUpgradeHooks } from '../program/upgrade.js';

const add = process.argv[2] === 'ls' ? addListCommand : addSendCommands;
void main({ 'Commands:': [(program) => add(program, async () => commands), addUpgradeHooks] });
