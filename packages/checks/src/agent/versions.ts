// Whether an installed program suits this Slipway, and the Node that will run it.
import { basename, dirname, join } from 'node:path';
import type { CheckContext } from '@slipway/doctor';
import { findExecutables, readProgramHead } from '@slipway/env-layers';
import { readAgentConfig, type LaunchPlan } from '@slipway/launch';
import gtr from 'semver/ranges/gtr.js';
import validRange from 'semver/ranges/valid.js';
import satisfies from 'semver/functions/satisfies.js';
import * as z from 'zod/mini';
import { readVersion } from '../machine/version.js';
import type { Note } from '../pass.js';

const MANIFEST = z.object({
  name: z.string(),
  engines: z.optional(z.object({ node: z.optional(z.string()) })),
});
export type Manifest = { name: string; engines?: { node?: string } };

/** The package.json of the installed package that holds this file. */
export function findManifest(file: string): Manifest | undefined {
  const folder = /^.*\/node_modules\/(@[^/]+\/)?[^/]+(?=\/)/.exec(file)?.[0];
  return folder ? MANIFEST.safeParse(readAgentConfig(join(folder, 'package.json'))).data : undefined;
}

export function checkTestedVersion(name: string, version?: string, tested?: string): Note[] {
  if (!version || !tested || Number.parseInt(version) <= Number.parseInt(tested)) return [];
  return [
    {
      status: 'warn',
      text: `${name} ${version} is a major version past ${tested}, with which Slipway was tested`,
      advice: `Its sessions, rows and approval policies may not work as described. Update Slipway, or install ${name} ${tested}.`,
    },
  ];
}

export async function checkNode(
  name: string,
  plan: LaunchPlan,
  manifest: Manifest | undefined,
  context: CheckContext,
): Promise<Note[]> {
  const range = manifest?.engines?.node;
  const node = range && validRange(range) ? findNode(plan) : undefined;
  if (!range || !node) return [];
  const { version } = await readVersion(context, [node, '--version'], plan.env);
  const release = /^\d+\.\d+\.\d+/.exec(version ?? '')?.[0];
  if (!release || satisfies(release, range) || gtr(release, range)) return [];
  return [
    {
      status: 'warn',
      text: `${name} needs Node ${range}, and gets ${release} from ${node}`,
      advice: "Put a newer Node first on your shell's PATH, or on this agent's with a row.",
    },
  ];
}

/** Nothing for a native program, which its package's `engines` does not bind. */
function findNode({ program, command, env, cwd }: LaunchPlan): string | undefined {
  const word = /^#! ?(?:\S*\/env +(?:-S +)?)?(\S+)/.exec(readProgramHead(program))?.[1];
  if (!word || basename(word) !== 'node') return undefined;
  // A launch names the interpreter itself when PATH has none.
  if (command !== program) return command;
  return dirname(word) === '.' ? findExecutables(word, env, cwd)[0] : word;
}
