export { applyCrew, type Applied, type ApplyOptions } from './apply.js';
export { CrewError, type CrewProblem } from './error.js';
export { planCrew, type Change, type Plan } from './plan.js';
export { readCrew, type Crew, type CrewSource } from './read.js';
export { crewJsonSchema, type CrewFile } from './schema.js';
export { describeCrew, formatCrew } from './show.js';
export type { CrewHome } from './home.js';
