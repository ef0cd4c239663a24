// Builds every package in one process, since loading the tools costs more than building a package.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'tsup';
import libraryOptions from './tsup.library.js';

const packages = join(import.meta.dirname, '../../packages');

for (const name of readdirSync(packages)) {
  // git leaves the ignored files of a package that has been removed.
  if (!existsSync(join(packages, name, 'package.json'))) continue;
  // tsup finds a package's dependencies through the current folder.
  process.chdir(join(packages, name));
  await build({ ...libraryOptions(), config: false, silent: true });
}
