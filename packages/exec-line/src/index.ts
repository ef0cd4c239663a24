export { ExecLineError } from './error.js';
export { planExecLine, type ExecLineOptions, type ExecLinePlan } from './plan.js';
export { formatCommand, quote, quoteCommand, type Dialect } from './quote.js';
export { describeShell, type Shell } from './shells/table.js';
export { execScript } from './script.js';
