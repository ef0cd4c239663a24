import type { Wordings } from '../../failures/table.js';

export const wordings: Wordings = {
  context: [/session token limit|range of input length/i],
  auth: [/free tier (has been|was) discontinued/i],
};
