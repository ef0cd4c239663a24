import type { Wordings } from '../../failures/table.js';

export const wordings: Wordings = {
  context: [/exceeds the maximum number of tokens|input token count.{0,40}exceeds/i],
  limit: [/RESOURCE_?EXHAUSTED|exhausted your|capacity[ _](exceeded|exhausted)/i],
  outage: [/stream ended (with empty response|without a finish reason)/i],
};
