import type { Wordings } from '../../failures/table.js';

export const wordings: Wordings = {
  context: [/ContextOverflow|too large to compact/i],
  limit: [/free usage exceeded/i],
  outage: [/stream ended without a/i],
};
