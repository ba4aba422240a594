const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

export const describeDay = (time: number): string => DAY.format(time);
export const describeDays = (from: number, to: number): string => DAY.formatRange(from, to);
