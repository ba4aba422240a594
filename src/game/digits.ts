const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in order from 0, and some sets of ten lie side by side. */
function valueOf(digit: string): number {
  const code = digit.codePointAt(0)!;
  let first = code;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return (code - first) % 10;
}

/** Writes the digits of any script as 0 to 9. */
export const plainDigits = (text: string): string =>
  text.replace(/(?!\d)\p{Nd}/gu, (digit) => String(valueOf(digit)));
