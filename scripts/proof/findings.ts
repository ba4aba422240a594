import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { bookKey } from '../../src/engine/book';
import type { Bounds } from '../../src/engine/bounds';
import type { Position } from '../../src/game/position';
import type { Rule } from '../../src/game/variant';

/** What a move nets of the stones in play: proven bounds, and a search's estimate. */
export interface Finding extends Bounds {
  readonly pit: number;
  readonly estimate: number;
}

/** One line of the file. */
type Entry = [rule: Rule, key: string, seconds: number, ...moves: MoveEntry[]];
type MoveEntry = [pit: number, least: number, most: number, estimate: number];

/** A line that a power cut left unfinished is only work to do again. */
function parseLine(line: string): Entry[] {
  try {
    return [JSON.parse(line)];
  } catch {
    return [];
  }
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
    const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
    for (const entry of lines.flatMap(parseLine)) if (entry[0] === rule) this.#take(entry);
  }

  get size(): number {
    return this.#known.size;
  }

  at(position: Position): readonly Finding[] | undefined {
    return this.#known.get(bookKey(position));
  }

  add(position: Position, moves: readonly Finding[], seconds: number): void {
    const rounded = (value: number) => Number(value.toFixed(2));
    const entry: Entry = [
      this.#rule,
      bookKey(position),
      rounded(seconds),
      ...moves.map((move): MoveEntry => [move.pit, move.least, move.most, rounded(move.estimate)]),
    ];
    // The break comes first, so that an unfinished line cannot spoil this one.
    appendFileSync(this.#file, `\n${JSON.stringify(entry)}`);
    this.#take(entry);
  }

  #take([, key, seconds, ...moves]: Entry): void {
    this.seconds += seconds;
    this.#known.set(
      key,
      moves.map(([pit, least, most, estimate]) => ({ pit, least, most, estimate })),
    );
  }
}
