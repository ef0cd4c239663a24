export interface ChangedFile {
  /** Relative to the repository. An untracked folder is one entry, ending in a slash. */
  readonly path: string;
  /** The two letters of `git status --short`, for the index and the working tree, with `.` for unchanged. `??` is untracked. */
  readonly status: string;
  /** Its old path, if it was renamed or copied. */
  readonly from?: string;
}

export interface Porcelain {
  readonly branch: string | null;
  readonly head: string | null;
  readonly upstream?: string;
  /** Against the upstream, if that still exists. */
  readonly counts?: { readonly ahead: number; readonly behind: number };
  readonly files: ChangedFile[];
}

export const STATUS_ARGS: readonly string[] = [
  'status',
  '--porcelain=v2',
  '--branch',
  '-z',
  '--untracked-files=normal',
];

/** How many fields stand before the path, by the kind of entry. */
const FIELDS: Record<string, number> = { '1': 8, '2': 9, u: 10, '?': 1 };

export function parseStatus(output: string): Porcelain {
  const headers = new Map<string | undefined, string>();
  const files: ChangedFile[] = [];
  const records = output.split('\0').values();
  for (const record of records) {
    const fields = record.split(' ');
    const [kind = '', status = ''] = fields;
    if (kind === '#') headers.set(fields[1], fields.slice(2).join(' '));
    if (!FIELDS[kind]) continue;
    files.push({
      path: fields.slice(FIELDS[kind]).join(' '),
      status: kind === '?' ? '??' : status,
      ...(kind === '2' && { from: records.next().value }),
    });
  }

  const [branch = null, head = null] = [headers.get('branch.head'), headers.get('branch.oid')];
  const [, ahead, behind] = /^\+(\d+) -(\d+)$/.exec(headers.get('branch.ab') ?? '') ?? [];
  return {
    branch: branch === '(detached)' ? null : branch,
    head: head === '(initial)' ? null : head,
    upstream: headers.get('branch.upstream'),
    counts: ahead === undefined ? undefined : { ahead: Number(ahead), behind: Number(behind) },
    files,
  };
}
