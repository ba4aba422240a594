import { appendFileSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import { bookKey } from '../../src/engine/book';
import type { Bounds } from '../../src/engine/bounds';
import type { Position } from '../../src/game/position';
import type { Rule } from '../../src/game/variant';

/** What a move nets of the stones in play: proven bounds, and a search's estimate. */
export interface Finding extends Bounds {
  readonly pit: number;
  readonly estimate: number;
}

const whole = v.pipe(v.number(), v.integer());
/** A pit, the least and the most that it nets, and an estimate. */
const moveEntry = v.pipe(
  v.strictTuple([whole, whole, whole, v.number()]),
  v.check(([, least, most]) => least <= most),
);
/** One line of the file: the rule, the position's key, the CPU seconds, and every move. */
const entry = v.pipe(
  v.tupleWithRest([v.string(), v.string(), v.number()], moveEntry),
  v.check(
    ([, key, , ...moves]) => String(moves.map(([pit]) => pit).sort()) === String(pitsIn(key)),
  ),
);
type Entry = v.InferOutput<typeof entry>;
type MoveEntry = v.InferOutput<typeof moveEntry>;

/** The mover's pits that hold stones. */
const pitsIn = (key: string): number[] =>
  key
    .split(' ')[0]!
    .split(',')
    .flatMap((count, pit) => (count === '0' ? [] : pit));

/** A line that is unfinished or damaged is only work to do again. */
function parseLine(line: string): Entry[] {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), entry), line);
  return success ? [output] : [];
}

/** What the solver has found at the top of a proof, kept in a file with a line for each position. */
export class Findings {
  /** The CPU time that it all took. */
  seconds = 0;
  readonly #known = new Map<string, Finding[]>();
  readonly #file: string;
  readonly #rule: Rule;

  constructor(file: string, rule: Rule) {
    this.#file = file;
    this.#rule = rule;
    const lines = readFileSync(file, 'utf8').split('\n');
    if (!lines.every((line) => /^(\["|\[?\s*$)/.test(line)))
      throw new Error(`${file} holds something other than a proof's work. Name another file.`);
    for (const each of lines.flatMap(parseLine)) if (each[0] === rule) this.#take(each);
  }

  get size(): number {
    return this.#known.size;
  }

  at(position: Position): readonly Finding[] | undefined {
    return this.#known.get(bookKey(position));
  }

  add(position: Position, moves: readonly Finding[], seconds: number): void {
    const rounded = (value: number) => Number(value.toFixed(2));
    const line: Entry = [
      this.#rule,
      bookKey(position),
      rounded(seconds),
      ...moves.map((move): MoveEntry => [move.pit, move.least, move.most, rounded(move.estimate)]),
    ];
    // The break comes first, so that an unfinished line cannot spoil this one.
    appendFileSync(this.#file, `\n${JSON.stringify(line)}`);
    this.#take(line);
  }

  #take([, key, seconds, ...moves]: Entry): void {
    this.seconds += seconds;
    this.#known.set(
      key,
      moves.map(([pit, least, most, estimate]) => ({ pit, least, most, estimate })),
    );
  }
}
