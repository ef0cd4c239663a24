// Leaves a shared process to the next test file as this one found it. Vitest itself restores only spies.
import { afterAll, vi } from 'vitest';

afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});
