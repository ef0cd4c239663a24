import type { Agent } from '../agent.js';
import { amp } from './amp/agent.js';
import { claude } from './claude/agent.js';
import { codex } from './codex/agent.js';
import { copilot } from './copilot/agent.js';
import { cursor } from './cursor/agent.js';
import { gemini } from './gemini/agent.js';
import { goose } from './goose/agent.js';
import { opencode } from './opencode/agent.js';
import { pi } from './pi/agent.js';
import { qwen } from './qwen/agent.js';

/** In the order in which they are shown. */
export const BUILT_IN: readonly Agent[] = [
  claude,
  codex,
  gemini,
  opencode,
  goose,
  amp,
  copilot,
  cursor,
  pi,
  qwen,
];
