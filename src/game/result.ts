/** Something to tell a player, as a key of the catalogue and the values that fill it in. */
export interface Message<Code extends string = string> {
  readonly code: Code;
  readonly values?: Values;
}

export type Values = Readonly<Record<string, string | number | boolean | Message>>;

export interface Refusal<Code extends string = string> extends Message<Code> {
  readonly ok: false;
}

/** Bad input is a value with a code, not an exception. */
export type Result<T, Code extends string> = { ok: true; value: T } | Refusal<Code>;

export const accept = <T>(value: T): { ok: true; value: T } => ({ ok: true, value });

export const refuse = <Code extends string>(code: Code, values?: Values): Refusal<Code> => ({
  ok: false,
  code,
  values,
});

/** For input that has been checked already, where a refusal would be a bug. */
export function unwrap<T>(result: Result<T, string>): T {
  if (!result.ok) throw new Error(result.code);
  return result.value;
}
