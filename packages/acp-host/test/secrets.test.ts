import { expect, test } from 'vitest';
import { Secrets } from '../src/host/secrets.js';
import { blankSealed } from '../src/journal/sealed.js';

test.for([
  ['Edit postgresql.conf now', 'Edit postgresql.conf now'],
  ['The password is postgres, as before', 'The password is [redacted], as before'],
  ['Use made-up-0a1b2c3d4e5f6a7b8c9d-0a1b2c3d4e5f6a7b8c9d now', 'Use [redacted] now'],
])('%j is sealed alike wherever the agent pauses', ([text = '', hidden]) => {
  const secrets = new Secrets({
    POSTGRES_PASSWORD: 'postgres',
    API_KEY: 'made-up-0a1b2c3d4e5f6a7b8c9d-0a1b2c3d4e5f6a7b8c9d',
  });
  for (let pause = 1; pause < text.length; pause++) {
    const [safe, held] = secrets.hideSoFar(text.slice(0, pause));
    const written = safe + secrets.hide(held + text.slice(pause));
    expect([blankSealed(written), secrets.reveal(written)]).toEqual([hidden, text]);
  }
});
