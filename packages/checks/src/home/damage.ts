import { adviceOf } from '@slipway/errors';
import type { Damage } from '@slipway/sessions';
import type { Note } from '../pass.js';

/** One failure each, and one fix that repairs all that can be. */
export function notesOfDamage(damage: readonly Damage[]): Note[] {
  const repairs = damage.flatMap(({ repair }) => repair ?? []);
  const fix = {
    description: repairs.map(({ description }) => description).join('. '),
    async apply(): Promise<void> {
      for (const repair of repairs) await repair.run();
    },
  };
  return damage.map(({ message, repair, ...hint }) => ({
    status: 'fail',
    text: message,
    advice: adviceOf(hint),
    fix: repair && fix,
  }));
}
