import type { Started } from '@slipway/client';
import { SvelteMap } from 'svelte/reactivity';

/** What the latest start of each session has warned of. It is shown for as long as that run lasts. */
export const lastStarts: Map<string, Started> = new SvelteMap();
