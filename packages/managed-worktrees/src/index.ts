export { createNamedWorktree, discardWorktree, findCheckout, type NewWorktree } from './create.js';
export { localGitAccess, type ManagedWorktree, type WorktreeHome } from './home.js';
export { reservePorts, type PortOptions } from './ports.js';
export { trashWorktree, type Removal } from './remove.js';
export { runSetup, type SetupOptions } from './setup.js';
export { emptyTrash, listEntries, nameEntry, purgeExpired, withWorktree, type TrashEntry } from './trash.js';
