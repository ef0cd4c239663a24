import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  build: { license: { fileName: 'third-party.txt' } },
  resolve: { conditions: ['slipway-source', ...defaultClientConditions] },
});
