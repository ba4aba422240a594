import type { OpponentId, STRONGEST } from '../game/opponents';
import type { Sowing } from '../game/variant';
import type { Habit } from './habits';

/** None of it depends on the clock or on the score. */
interface Thinking {
  /** How far it looks: a move costs 2, and an extra move usually 1. */
  horizon: number;
  /** The chance that it spots a given capture or extra move. */
  attention: number;
  /** How many stones it may misjudge a move by. */
  noise: number;
  /** By how many stones it overrates the move that suits its habit best. */
  bias: number;
}

/** How an opponent below the strongest plays. */
interface Character extends Thinking {
  habit: Habit;
  /** Whether it judges a position, rather than just counting the stores. */
  evaluates?: true;
  /** The general evaluation adds little, so where none was learned it looks further and closer. */
  untaught?: Thinking;
  /** What keeps its place under rules where its habit costs more, or less, than in the default game. */
  under?: Partial<Record<Sowing, Partial<Thinking>>>;
}

/** The numbers space them about evenly. After a change, `npm run ratings` measures them again. */
export const CHARACTERS: Record<Exclude<OpponentId, typeof STRONGEST>, Character> = {
  pip: {
    habit: 'piles',
    horizon: 1,
    attention: 0.1,
    noise: 3,
    bias: 1.08,
    under: { mangala: { attention: 0.05, bias: 2.6 } },
  },
  pea: {
    habit: 'shares',
    horizon: 1,
    attention: 0.17,
    noise: 3,
    bias: 1.4,
    under: { mangala: { attention: 0.05 } },
  },
  1: {
    habit: 'scatters',
    horizon: 1,
    attention: 0.18,
    noise: 3,
    bias: 1.4,
    under: { mangala: { attention: 0.34 } },
  },
  radish: {
    habit: 'startsFar',
    horizon: 1,
    attention: 0.5,
    noise: 3,
    bias: 1.5,
    under: {
      'capture-opposite': { attention: 0.68 },
      avalanche: { attention: 0.58 },
      mangala: { attention: 0.3 },
    },
  },
  cherry: {
    habit: 'chains',
    horizon: 1,
    attention: 0.24,
    noise: 3,
    bias: 1.95,
    under: { 'capture-opposite': { bias: 1.75 }, avalanche: { attention: 0.15, bias: 1.5 } },
  },
  2: { habit: 'grabs', horizon: 2, attention: 0.77, noise: 1.5, bias: 1 },
  pumpkin: {
    habit: 'hoards',
    horizon: 4,
    attention: 0.65,
    noise: 1.5,
    bias: 1.8,
    under: { avalanche: { attention: 0.5 }, 'capture-opposite': { attention: 0.74 } },
  },
  dandelion: { habit: 'scatters', horizon: 5, attention: 0.9, noise: 1, bias: 2.1 },
  3: {
    habit: 'defends',
    horizon: 5,
    attention: 0.81,
    noise: 0.8,
    bias: 2,
    under: { mangala: { attention: 0.85 } },
  },
  clover: {
    habit: 'chains',
    horizon: 7,
    attention: 0.86,
    noise: 1,
    bias: 1.5,
    under: { 'capture-opposite': { attention: 0.8 }, avalanche: { attention: 0.8 } },
  },
  bramble: { habit: 'grabs', horizon: 7, attention: 0.95, noise: 0.7, bias: 1 },
  4: {
    habit: 'threatens',
    horizon: 9,
    attention: 0.97,
    noise: 0.3,
    bias: 0.7,
    under: { mangala: { noise: 0.45, bias: 0.2 } },
  },
  acorn: {
    habit: 'hoards',
    horizon: 7,
    attention: 0.888,
    noise: 4,
    bias: 2,
    evaluates: true,
    untaught: { horizon: 12, attention: 0.99, noise: 0.5, bias: 0.7 },
    under: { mangala: { attention: 0.91, noise: 3.9 } },
  },
  5: {
    habit: 'startsNear',
    horizon: 7,
    attention: 0.965,
    noise: 1.4,
    bias: 2,
    evaluates: true,
    untaught: { horizon: 15, attention: 1, noise: 0.4, bias: 0.2 },
    under: { mangala: { bias: 1.5 } },
  },
  pinecone: {
    habit: 'defends',
    horizon: 8,
    attention: 0.995,
    noise: 0.9,
    bias: 0.8,
    evaluates: true,
    untaught: { horizon: 16, attention: 1, noise: 0.1, bias: 0.1 },
  },
};
