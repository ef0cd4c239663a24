import { addFingerprints, type Fingerprints } from '@slipway/env-layers';
import {
  FileCache,
  readRecord,
  setAsideDamaged,
  updateFile,
  updateRecord,
  type RecordFormat,
} from '@slipway/store';
import * as z from 'zod/mini';

/** One start of a named program. */
export interface Run {
  readonly name: string;
  readonly startedAt: number;
}

/** Keyed digests of every secret that a name was ever given, so that each can be hidden after it has been replaced, and without asking a password manager again. */
export interface FingerprintStore {
  /** `startedAt` is that of the run whose secrets these all are, if they are. */
  add(name: string, secrets: readonly string[], startedAt?: number): Promise<void>;
  /** Nothing, if there are none or they cannot be read. */
  read(name: string): Promise<Fingerprints | undefined>;
  /** If they do not cover that run, it adds what `findSecrets` gives, which is called once for each `run` object. */
  readCovering(run: Run, findSecrets: () => Promise<readonly string[]>): Promise<Fingerprints>;
  remove(name: string): Promise<void>;
}

interface StoredFingerprints extends Fingerprints {
  /** The start of the latest run that they cover. */
  readonly run: number;
}

const count = z.number();
const FORMAT: RecordFormat<StoredFingerprints> = {
  version: 2,
  schema: z.object({
    run: count,
    key: z.string(),
    prints: z.array(
      z.object({ length: count, hint: count, digest: z.string(), isPiece: z.optional(z.boolean()) }),
    ),
  }),
};

const madeLate = new WeakMap<Run, Promise<Fingerprints>>();

export function openFingerprintStore({
  fileOf,
  files = new FileCache(),
}: {
  readonly fileOf: (name: string) => string;
  readonly files?: FileCache;
}): FingerprintStore {
  async function add(name: string, secrets: readonly string[], startedAt = 0): Promise<void> {
    const file = fileOf(name);
    await setAsideDamaged(file, FORMAT);
    await updateRecord(file, FORMAT, (earlier) => ({
      ...addFingerprints(secrets, earlier),
      run: Math.max(startedAt, earlier?.run ?? 0),
    }));
  }

  async function read(name: string): Promise<StoredFingerprints | undefined> {
    try {
      const file = fileOf(name);
      return await files.read(file, () => readRecord(file, FORMAT));
    } catch {
      return undefined;
    }
  }

  return {
    add,
    read,
    async readCovering(run, findSecrets) {
      const stored = await read(run.name);
      if (stored && stored.run >= run.startedAt) return stored;
      const making =
        madeLate.get(run) ??
        findSecrets().then(async (secrets) => {
          // A report still works on a full disk.
          await add(run.name, secrets, run.startedAt).catch(() => {});
          // With the key that is stored now, since a caller may sign with it.
          return addFingerprints(secrets, (await read(run.name)) ?? stored);
        });
      madeLate.set(run, making);
      return making;
    },
    remove: (name) => updateFile(fileOf(name), () => null),
  };
}
