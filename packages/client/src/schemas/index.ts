// Every schema that is exported here has its own name in the OpenAPI description.
export * from './conversation.js';
export * from './daemon.js';
export * from './doctor.js';
export * from './failure.js';
export * from './history.js';
export * from './prompts.js';
export * from './schedules.js';
export * from './sessions.js';
export * from './terminals.js';
export * from './variables.js';
