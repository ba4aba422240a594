/** Locale formatting is slow enough to matter for a board's labels, so small counts skip it. */
export const plural = (count: number, noun: string): string =>
  `${count < 1000 ? count : count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const stones = (count: number): string => plural(count, 'stone');
