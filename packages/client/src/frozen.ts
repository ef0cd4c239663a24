/** A type that is read-only all the way down, so that it takes mutable and read-only values alike. */
export type Frozen<T> = T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T;
