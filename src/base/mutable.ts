/** A value whose fields may be set. */
export type Mutable<A> = { -readonly [Key in keyof A]: A[Key] };
