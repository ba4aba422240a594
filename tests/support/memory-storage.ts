export function memoryStorage() {
  const values = new Map();
  const read = (key) => structuredClone(values.get(key));
  return {
    get: async (key) => read(key),
    entries: async (prefix, { after = '', limit } = {}) =>
      [...values.keys()]
        .filter((key) => key.startsWith(prefix) && key > after)
        .sort()
        .slice(0, limit)
        .map((key) => [key, read(key)]),
    async update(keys, change) {
      for (const [key, value] of structuredClone(change(keys.map(read)))) {
        if (value === undefined) values.delete(key);
        else values.set(key, value);
      }
    },
  };
}
