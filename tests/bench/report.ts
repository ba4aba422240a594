/** Prints a figure beside its target, and says when the target is missed. */
export function report(what, figure, target = '', met = true) {
  console.log(`  ${what}: ${figure}${target && `  (target ${target}${met ? '' : ', MISSED'})`}`);
  if (!met) process.exitCode = 1;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const ms = (value) => `${value.toFixed(value < 10 ? 1 : 0)} ms`;
export const percent = (share) => `${(100 * share).toFixed(1)}%`;
export const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

export async function timed(work) {
  const start = performance.now();
  const value = await work();
  return [performance.now() - start, value];
}
