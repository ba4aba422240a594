/** Claims zeroed memory for good, starting on a cache line. */
export function reserve(bytes: usize): usize {
  const start = (<usize>memory.size()) << 16;
  if (memory.grow(<i32>((bytes + 0xffff) >> 16)) < 0) unreachable();
  return start;
}
