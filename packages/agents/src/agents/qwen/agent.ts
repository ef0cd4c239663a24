import { npmInstall, type Agent } from '../../agent.js';
import { probeBySession } from '../../auth.js';
import { qwenTerminal } from './terminal.js';
import { qwenScreen } from './screen.js';
import { enforceChoices, providers } from './settings.js';

export const qwen: Agent = {
  id: 'qwen',
  name: 'Qwen Code',
  command: ['qwen'],
  sendsTextInTime: true,
  acp: ['qwen', '--acp'],
  credentials: ['DASHSCOPE_API_KEY', 'OPENAI_API_KEY', 'ANTHROPIC_API_KEY', 'GEMINI_API_KEY'],
  endpoints: ['OPENAI_BASE_URL', 'ANTHROPIC_BASE_URL'],
  providers,
  enforceChoices,
  configVariable: 'QWEN_HOME',
  tested: { command: '0.24.4' },
  install: { command: npmInstall('@qwen-code/qwen-code') },
  screen: qwenScreen,
  terminal: qwenTerminal,
  login: [],
  skipsAsking: /(?<!\S)(--yolo|-y|--approval-mode[= ](yolo|auto\S*))(?!\S)/,
  acpCompact: '/compress',
  probeAuth: probeBySession,
};
