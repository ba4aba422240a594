import { readFileSync } from 'node:fs';

export const fixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');

export const vectors = (name) =>
  fixture(`${name}.jsonl`)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
