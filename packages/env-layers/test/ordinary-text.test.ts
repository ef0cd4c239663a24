import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addFingerprints, createRedactor, redact } from '../src/index.js';

const KEY = 'madeUp0Key1abcdefgh2ijklmnop3qrstuvwx4yzAB';
const VALUES = ['postgres', 'swordfish', 'hunter2', KEY, `-----BEGIN PRIVATE KEY-----\n${KEY}`];
const redactors = [
  createRedactor({ secrets: VALUES }),
  createRedactor({ fingerprints: addFingerprints(VALUES) }),
];
const encode = (text: string): string => Buffer.from(text).toString('base64');

// What is between « and » is hidden, and nothing else.
test.for([
  'Bearer authentication, or a bearer AuthenticationHandler. Basic configuration',
  'git push origin feat/sk-1234-fix-login-page sk-2024-k8s-i18n-oauth2 task-0123456789abcdef',
  'sk-12-iOS-gRPC-fix sk-34-OAuth2-getUserById «glpat-hNSpPzh_3gl9-Nb-P6p2» Bearer «42846acdabad2225»',
  'ghp_your_token_here github_pat_expiry_check xapp-status-icon npm_config_user_agent',
  'curl -H "Authorization: Bearer $TOKEN" -H "Authorization: Bearer YOUR_API_KEY_HERE"',
  'echo Bearer /usr/local/bin/something',
  'http://localhost:3000?user=a@b.com http://db:80#to=a@b http://[::1]:3000?a@b',
  '["http://localhost:3000","a@b.com"] http://one.example:80#@two.example docker://node:20@sha256:0',
  'https://bot:${TOKEN}@host https://bot:$TOKEN@host https://bot:<password>@host',
  'curl http://a:$(reboot)@host http://a:`reboot`@host http://a:«b»;reboot;@host http://a:«b»|sh&@host',
  'https://bot:«Xy7»&«kL9p»@host https://bot:«p#ss@1»@host?to=a@b redis://:«pa$$w0rd»@cache',
  'DB_PASSWORD=«root» PGPASSWORD="«x7!k»" DB_PASSWORD=$OTHER e.PASSWORD="word" MY_PASSWORD=VALUE',
  'DB_PASSWORD=«x»;reboot',
  'Authorization: Bearer «my-secret-token», or bearer «0a1b2c3d4e5f6a7b».',
  `{"Authorization": "Basic «${encode('bot:word')}»"}`,
  'line\\n«sk-ant-0123456789abcdef»\n  «0a1b2c3d4e5f6a7b» and then',
  'vi postgresql.conf, post gresham, post gres, PostgreSQL',
  'psql -U postgres && mkdir -p postgres && rm -rf /var/lib/postgres postgres-data',
  'POSTGRES_USER=postgres\nPOSTGRES_PASSWORD=«postgres»\nimage: postgres:16',
  'postgres://postgres:«postgres»@postgres/postgres',
  '{"user": "postgres", "password": "«postgres»"} ${DB_PASSWORD:-«postgres»}',
  'The password is `«postgres»`. Use «postgres» as the password.',
  "mysql -u postgres -p«postgres»; curl -u postgres:«postgres»; ALTER USER postgres PASSWORD '«postgres»'",
  'x --password «postgres»; echo «postgres» | docker login --password-stdin',
  '⏺ «postgres»\n│ password: «post │\n│ gres» │',
  'dropdb \\\n  postgres',
  'TOKEN= postgres -D x; cat token | postgres; cat token || postgres; mysql -p postgres',
  "| password | «postgres» |\npassword = «postgres»\nenv.DB_PASSWORD || '«postgres»'",
  'I tried «swordfish». See swordfishes, swordfish.conf and /srv/swordfish',
  'x«hunter2»y, but a bounty hunter 2024',
  '-----BEGIN PRIVATE KEY----- begins every one',
  `auth: «${encode(`bot:${KEY}`)}»`,
  `${encode(`${'some code '.repeat(9)}postgresql${' more code'.repeat(9)}`)} «${encode('postgres\n')}»`,
])('%s', (marked) => {
  const [text, hidden] = [marked.replace(/[«»]/g, ''), marked.replace(/«[^»]*»/g, '[redacted]')];
  expect(redactors.map((redactor) => redactor.redact(text))).toEqual([hidden, hidden]);
});

test('the password of a known address is hidden by itself too', () => {
  expect(redact('it is Xy7kL9pQ, at db', ['postgres://app:Xy7kL9pQ@db/app'])).toBe('it is [redacted], at db');
});

const words = fc.array(
  fc.oneof(
    fc.stringMatching(/^[A-Za-z][a-z]{1,11}$/),
    fc.stringMatching(/^\d{1,6}$/),
    fc.constantFrom('v2', 'k8s', 'e2e', 'API', 'oauth2'),
  ),
  { minLength: 1, maxLength: 8 },
);
const prefixes = fc.constantFrom('sk-', 'ghp_', 'github_pat_', 'glpat-', 'xoxb-', 'xapp-', 'Bearer ');

test('words and numbers after the prefix of a key are left', () => {
  fc.assert(
    fc.property(prefixes, words, fc.constantFrom('-', '_'), (prefix, parts, joint) => {
      const text = `git switch feat/${prefix}${parts.join(joint)}`;
      expect(redact(text)).toBe(text);
    }),
    { seed: 11, numRuns: 1000 },
  );
});

test('a generated key is hidden by its prefix, and a known one in base64 wherever it begins', () => {
  const keys = fc.uuid().map((seed) => addFingerprints([seed], { key: '', prints: [] }).prints);
  fc.assert(
    fc.property(prefixes, keys, fc.string({ maxLength: 9 }), (prefix, prints, lead) => {
      const key = prints.map(({ digest }) => digest).join('');
      expect(redact(`is ${prefix}${key}.`)).toMatch(/^is (Bearer )?\[redacted\]\.$/);
      expect(redact(encode(lead + key), [key])).toBe('[redacted]');
    }),
    { seed: 11, numRuns: 300 },
  );
});

test("no shape hides one of a shell's operators, or the command after it", () => {
  const leads = fc.constantFrom(
    'http://a:b',
    'Bearer 0a1b2c3d4e5f',
    'sk-0a1b2c3d4e5f',
    'A_PASSWORD=b',
    'Basic Yjpj',
  );
  const commands = fc.constantFrom(
    ';reboot;',
    '&&reboot&',
    '|sh|',
    '$(reboot)',
    '`reboot`',
    '>file;',
    '${IFS}',
  );
  fc.assert(
    fc.property(leads, commands, fc.stringMatching(/^\w{0,8}$/), (lead, command, rest) => {
      expect(redact(`${lead}${command}${rest}@host`)).toContain(command);
    }),
    { seed: 11, numRuns: 300 },
  );
});

test('a text that only repeats the beginning of a shape is no slower to read', () => {
  for (const part of ['sk-', '://a:', 'eyJ-', 'Bearer ', 'TOKEN=', 'PRIVATE KEY----- ', 'postgres '])
    expect(redactors[0]?.redact(part.repeat(20_000))).toContain(part);
});
