export { openTerminalJobs, type TerminalJob, type TerminalJobs, type TerminalJobsOptions } from './jobs.js';
