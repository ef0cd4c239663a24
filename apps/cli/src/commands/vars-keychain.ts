import { forgetUnused, storeInKeychain, type KeychainOptions } from '@slipway/keychain';
import { readPreferences, type ListTarget } from '@slipway/preferences';
import { listCommands } from '@slipway/preferences/schema';
import { openReportResolver } from '../context.js';
import { interruptSignal } from '../interrupt.js';
import { printWarnings } from '../ui/output.js';

/** The login shell's, in which a row's command runs. */
async function openKeychain(): Promise<KeychainOptions> {
  const { env } = await (await openReportResolver({ cwd: '/' })).resolve({ git: false });
  return { env, signal: interruptSignal() };
}

/** Gives the command that prints it. */
export async function storeValue(name: string, value: string): Promise<string> {
  return storeInKeychain(name, value, await openKeychain());
}

/** Makes a change to the rows, and removes the items that no row names afterwards. `added` is the command of an item that was made for it. */
export async function changeWithKeychain(
  { file }: ListTarget,
  change: () => Promise<unknown>,
  added?: string,
): Promise<void> {
  const before = [...listCommands(await readPreferences(file)), ...(added ? [added] : [])];
  try {
    await change();
  } finally {
    const kept = await forgetUnused(before, listCommands(await readPreferences(file)), openKeychain);
    printWarnings(
      kept.map((command) => ({ message: `This item could not be removed from the keychain: ${command}` })),
    );
  }
}
