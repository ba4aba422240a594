import { plainDigits } from '../game/digits';

/**
 * The digit that a key types in any script, or else the one printed on it: AZERTY's top row types
 * `&é"` unless Shift is held. NaN for any other key.
 */
export function numberOfKey({ key, code, shiftKey }: KeyboardEvent): number {
  const typed = plainDigits(key);
  if (/^\d$/.test(typed)) return Number(typed);
  return shiftKey ? NaN : Number(/^Digit(\d)$/.exec(code)?.[1]);
}
