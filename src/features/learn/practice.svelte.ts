import type { Services } from '../../app/services';
import { weakestOf } from '../../game/skills';
import { OPPONENTS } from '../../game/opponents';
import { nextGameOf } from '../../game/people';
import { variantOf } from '../../game/variant';
import { findMistakes, type Mistake } from './mistakes';
import { DIFFICULTIES, PUZZLE_RULES, PUZZLES, THEME_FOR, type Puzzle, type Theme } from './puzzles';

type Parts = Pick<Services, 'storage' | 'games' | 'people'>;

/** Somebody who is matched with these opponents starts on the harder puzzles. */
const STARTS = ['3', '4'] as const;
/** So many solved at a difficulty lead to the next, and so many passed over in a row lead back. */
const STEP = { up: 8, down: 2 };

/** Chooses the current person's next puzzle. */
export class Practice {
  rule = $state<Puzzle['rule']>()!;
  theme = $state<Theme | null>(null);
  /** Null until they have been read. */
  mistakes = $state.raw<readonly Mistake[] | null>(null);
  /** The theme of their commonest mistake. */
  weakest = $state<Theme>();

  readonly #parts: Parts;
  /** Those seen in this sitting. They come again only after all the others. */
  #passed = $state.raw<readonly string[]>([]);
  #passedInARow = $state(0);
  /** Until it is, their mistakes come under whatever rules they were made. */
  #isRuleChosen = $state(false);

  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is replaced whole
  readonly #done = $derived.by(() => new Set(this.#parts.people.current.done));
  readonly puzzles = $derived(PUZZLES.filter(({ rule }) => rule === this.rule));
  readonly #ofTheme = $derived(this.puzzles.filter(({ theme }) => this.#isWanted(theme)));
  readonly openMistakes = $derived(
    (this.mistakes ?? []).filter(
      ({ id, skill, before }) =>
        !this.#isSolved(id) &&
        this.#isWanted(skill && THEME_FOR[skill]) &&
        (!this.#isRuleChosen || before.variant.sowing === variantOf(this.rule).sowing),
    ),
  );

  constructor(parts: Parts) {
    this.#parts = parts;
    const { sowing } = variantOf(parts.people.current.usual.rules.rule);
    this.rule = PUZZLE_RULES.find((rule) => variantOf(rule).sowing === sowing) ?? PUZZLE_RULES[0];
  }

  get progress(): { solved: number; count: number } {
    const solved = this.#ofTheme.filter(({ id }) => this.#isSolved(id)).length;
    return { solved, count: this.#ofTheme.length };
  }

  /** The id of one of their own mistakes, or else of a puzzle at their level. */
  get next(): string | undefined {
    const level = this.#level;
    const distance = ({ difficulty }: Puzzle) => Math.abs(DIFFICULTIES.indexOf(difficulty) - level);
    // The set is listed by theme, so its ids, which are digests, mix the themes.
    const puzzles = this.#ofTheme.toSorted(
      (a, b) => distance(a) - distance(b) || (a.id < b.id ? -1 : 1),
    );
    const ids = [...this.openMistakes, ...puzzles].map(({ id }) => id);
    const fresh = ids.filter((id) => !this.#passed.includes(id));
    return (
      fresh.find((id) => !this.#isSolved(id)) ??
      fresh[0] ??
      this.#passed.find((id) => ids.includes(id))
    );
  }

  async load(): Promise<void> {
    const { mistakes, kinds } = await findMistakes(this.#parts);
    const skill = weakestOf(kinds)?.skill;
    [this.mistakes, this.weakest] = [mistakes, skill && THEME_FOR[skill]];
  }

  /** Notes that a puzzle was left, solved or not. */
  leave(id: string): void {
    this.#passed = [...this.#passed.filter((each) => each !== id), id];
    if (PUZZLES.some((each) => each.id === id))
      this.#passedInARow = this.#isSolved(id) ? 0 : this.#passedInARow + 1;
  }

  /** Not every rule has every theme, so this may change the rule. */
  setTheme(theme: Theme | null): void {
    this.theme = theme;
    if (this.#ofTheme.length === 0) this.rule = PUZZLES.find((each) => each.theme === theme)!.rule;
  }

  setRule(rule: Puzzle['rule']): void {
    [this.rule, this.#isRuleChosen] = [rule, true];
    if (this.#ofTheme.length === 0) this.theme = null;
  }

  get #level(): number {
    const place = OPPONENTS.indexOf(nextGameOf(this.#parts.people.current).opponent);
    let level = STARTS.filter((id) => place >= OPPONENTS.indexOf(id)).length;
    const solvedAt = (difficulty?: string) =>
      PUZZLES.filter((each) => each.difficulty === difficulty && this.#isSolved(each.id)).length;
    while (level < DIFFICULTIES.length - 1 && solvedAt(DIFFICULTIES[level]) >= STEP.up) level++;
    return level - Math.floor(this.#passedInARow / STEP.down);
  }

  #isSolved(id: string): boolean {
    return this.#done.has(`puzzle:${id}`);
  }

  #isWanted(theme: Theme | null): boolean {
    return this.theme === null || theme === this.theme;
  }
}
