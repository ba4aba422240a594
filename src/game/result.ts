export interface Refusal<Code extends string = string> {
  ok: false;
  code: Code;
  message: string;
}

/** Bad input is a value with a code and a cause, not an exception. */
export type Result<T, Code extends string = string> = { ok: true; value: T } | Refusal<Code>;

export const accept = <T>(value: T): { ok: true; value: T } => ({ ok: true, value });

export const refuse = <Code extends string>(code: Code, message: string): Refusal<Code> => ({
  ok: false,
  code,
  message,
});

/** For input that has been checked already, where a refusal would be a bug. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.message);
  return result.value;
}
