export type { Answer, AnswerKind } from '@slipway/terminal-driver';
export { createTransportContext, type TransportContext } from './context.js';
export { notRunning } from './not-running.js';
export { findOwnTranscript, isMetered, readRequests } from './spending.js';
export { Survey, type SurveyOptions } from './survey.js';
export {
  createTransports,
  type Dialog,
  type Observation,
  type PreparedLaunch,
  type Prompt,
  type Spawnable,
  type Submission,
  type Transport,
  type Transports,
} from './transport.js';
export { rulesFor } from './acp/rules.js';
