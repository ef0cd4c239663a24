export {
  adviceOf,
  advise,
  redactAdvice,
  toHint,
  wordHint,
  type Advice,
  type Hint,
  type HintParts,
} from './advice.js';
export { makeClonable } from './clonable.js';
export { SlipwayError } from './error.js';
export { createProblem, toProblem, type Problem } from './problem.js';
export { wordStep, type Mention, type Step, type SuggestedFix, type Wording } from './steps.js';
export { cliWording } from './wording/cli.js';
export { plainWording } from './wording/plain.js';
