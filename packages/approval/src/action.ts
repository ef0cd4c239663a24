/** One thing that a request would do. */
export type Action =
  /** `isExact`: the shell will pass these very words. `hasGlob`: besides that, it expands a pattern into names of files. */
  | {
      readonly kind: 'run';
      readonly words: readonly string[];
      readonly isExact: boolean;
      readonly hasGlob?: boolean;
    }
  /** `isExact`: it is certain which file that is. */
  | { readonly kind: 'edit' | 'read'; readonly path: string; readonly isExact: boolean }
  | { readonly kind: 'fetch'; readonly host?: string }
  | { readonly kind: 'mcp'; readonly server: string; readonly tool: string; readonly isExact: boolean }
  /** No rule allows it. */
  | { readonly kind: 'unknown' };

export const UNKNOWN: Action = { kind: 'unknown' };
