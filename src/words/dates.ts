const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

export const describeDay = (time: number): string => DAY.format(time);
