// `run` and `exec` have a bundle of their own, which holds nothing else.
import { main } from '../main.js';
import { addLaunchCommands } from '../program/launch.js';

void main({ 'Commands:': [addLaunchCommands] });
