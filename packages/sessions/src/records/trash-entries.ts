import * as trash from '@slipway/managed-worktrees';
import type { Context } from '../context.js';
import type { TrashEntry } from '../types.js';

export { withWorktree } from '@slipway/managed-worktrees';
export const nameEntry = ({ home }: Context, name: string): TrashEntry => trash.nameEntry(home, name);
export const listEntries = ({ home }: Context): Promise<TrashEntry[]> => trash.listEntries(home);
