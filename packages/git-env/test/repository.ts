import type { Scratch } from '@slipway/testkit';

/** What `git init` makes, as far as git needs it, without the start of a process. Gives its path. */
export function emptyRepository(home: Scratch, folder: string, config = ''): string {
  const files = { HEAD: 'ref: refs/heads/main\n', 'objects/keep': '', 'refs/heads/.keep': '' };
  for (const [name, text] of Object.entries(files)) home.write(`${folder}/.git/${name}`, text);
  home.write(`${folder}/.git/config`, `[core]\nrepositoryformatversion = 0\n${config}\n`);
  return home.path(folder);
}
