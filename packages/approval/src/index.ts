export { createRules, type Rules, type RulesOptions, type Verdict } from './decide.js';
export type { ToolCall } from './request.js';
export { RuleError } from './rule.js';
