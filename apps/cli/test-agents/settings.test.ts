import { agentHome, modelServer, slipway } from '@slipway/testkit';
import { expect, test } from 'vitest';

test('Doctor names the Gemini key only if the selected auth type uses it', async (context) => {
  const home = agentHome(context, (await modelServer()).url);
  const doctor = async () =>
    JSON.parse((await slipway(home, ['doctor', 'gemini', '--json'])).stdout).checks[0];
  const first = await doctor();
  expect(first.data.credential, first.summary).toMatchObject({ variable: 'GEMINI_API_KEY' });
  home.write('.gemini/settings.json', '// mine\n{ "security": { "auth": { "selectedType": "vertex-ai" } } }');
  const { data, summary } = await doctor();
  expect([data.credential, summary]).toEqual([
    undefined,
    expect.stringContaining('would not use your GEMINI_API_KEY'),
  ]);
});
