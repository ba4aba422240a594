import { readFileSync } from 'node:fs';

export const fixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');

export const vectors = (name) =>
  fixture(`${name}.jsonl`)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Starts that the FairKalah project lists as draws under `capture-always`, with South to move. */
export const DRAWN_STARTS = [
  '2,4,4,4,4,4,0,4,4,4,4,4,5,1',
  '4,4,5,4,3,4,0,4,4,4,4,4,4,0',
  '4,5,4,4,4,4,0,4,4,3,4,4,4,0',
  '6,4,4,4,4,4,0,4,4,4,2,4,4,0',
];
