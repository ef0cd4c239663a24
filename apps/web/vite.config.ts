import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  resolve: { conditions: ['slipway-source', ...defaultClientConditions] },
});
