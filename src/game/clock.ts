/** Time, passed in wherever it is needed, so that tests can move it by hand. */
export interface Clock {
  now(): number;
  /** Calls `action` once after `ms`. Gives a function that cancels it. */
  after(ms: number, action: () => void): () => void;
}

export const pause = (clock: Clock, ms: number): Promise<void> =>
  new Promise((resolve) => clock.after(ms, resolve));

/** The result of `work`, or a rejection if that takes longer than `ms`. The work goes on. */
export function withTimeout<T>(clock: Clock, ms: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const cancel = clock.after(ms, () => reject(new Error('Out of patience.')));
    work.then(resolve, reject).finally(cancel);
  });
}

/** The day in the device's own time zone, as 2026-01-31. */
export function isoDay(time: number): string {
  const date = new Date(time);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}
