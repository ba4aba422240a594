import type { Message, Values } from '../game/result';

/** Turns a key of the catalogue and its values, or a message that holds both, into words. */
export interface Translate<Code extends string> {
  (code: Code, values?: Values): string;
  (message: Message<Code>): string;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\ufb1d-\ufefc]/;

export type Compiled = (values: Record<string, unknown>) => string;

export function translator(find: (code: string) => Compiled) {
  function fill(value: Values[string]) {
    if (typeof value === 'object') return translate(value);
    // A right-to-left name is fenced off, or it would reorder what follows it.
    return typeof value === 'string' && RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value;
  }
  function translate(message: string | Message, given: Values = {}): string {
    const { code, values = given } = typeof message === 'string' ? { code: message } : message;
    const filled = Object.entries(values).map(([name, value]) => [name, fill(value)]);
    return find(code)(Object.fromEntries(filled));
  }
  return translate;
}

/** Whole sentences, one after another. */
export const sentences = (...each: (string | false | null | undefined)[]): string =>
  each.filter(Boolean).join(' ');
