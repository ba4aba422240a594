import { leadOf, rowOf, sum } from '../../game/position';
import { captureWithinTurn, storedBy } from '../../game/tactics';
import type { Move, Rule, Variant } from '../../game/variant';

/** One board of a lesson. The learner is South, and makes `moves` right moves. */
export interface Drill {
  /** Its words are under this in the catalogue. */
  id: `${LessonId}.${1 | 2}` | `${'sowing' | 'mangala'}.3`;
  board: string;
  rule?: Rule;
  moves?: number;
  /** The pit that its prompt says to play. */
  pointer?: number;
  isRight(move: Move, variant: Variant): boolean;
}

type LessonId =
  | 'sowing'
  | 'again'
  | 'capturing'
  | 'ending'
  | 'chains'
  | 'defending'
  | 'laps'
  | 'holding'
  | 'mangala';

export interface Lesson {
  id: LessonId;
  drills: Drill[];
}

const scores = (move: Move) => storedBy(move) > 0;
const goesAgain = ({ again }: Move) => again;
const captures = (least: number) => (move: Move) => move.captured >= least;
const wins = ({ ends, after }: Move) => ends && leadOf(after.cells, 0) > 0;
const givesNothing = ({ before, after }: Move) =>
  sum(rowOf(after.cells, 1)) <= sum(rowOf(before.cells, 1));
/** Against their whole turn, extra moves and all. */
const isSafe = ({ after, again }: Move, variant: Variant) =>
  !again && !captureWithinTurn({ variant, position: after });

const MANGALA = 'mangala.finisher';

const DRILLS: Drill[] = [
  {
    id: 'sowing.1',
    board: '4,4,4,4,4,4,0,4,4,4,4,4,4,0',
    pointer: 0,
    isRight: ({ pit }) => pit === 0,
  },
  { id: 'sowing.2', board: '1,2,1,4,0,0,0,3,3,3,3,3,3,0', isRight: scores },
  {
    id: 'sowing.3',
    board: '1,1,2,1,1,9,3,2,2,2,2,2,2,4',
    pointer: 5,
    isRight: ({ pit }) => pit === 5,
  },
  { id: 'again.1', board: '1,3,2,3,1,0,0,2,2,2,2,2,2,0', isRight: goesAgain },
  { id: 'again.2', board: '2,5,2,0,1,0,2,2,2,2,2,2,2,2', moves: 2, isRight: goesAgain },
  { id: 'capturing.1', board: '0,2,3,0,0,3,4,1,2,6,1,1,1,4', isRight: captures(7) },
  { id: 'capturing.2', board: '1,0,2,0,0,3,6,1,8,2,1,2,1,6', isRight: captures(9) },
  { id: 'ending.1', board: '0,0,0,0,0,1,24,1,0,2,0,0,0,20', isRight: wins },
  { id: 'ending.2', board: '1,0,0,4,3,2,15,0,0,0,0,2,0,21', isRight: wins },
  { id: 'chains.1', board: '1,1,0,0,2,1,5,3,3,3,3,3,3,5', moves: 3, isRight: goesAgain },
  { id: 'chains.2', board: '2,0,0,3,2,1,5,3,3,3,3,3,3,5', moves: 5, isRight: goesAgain },
  { id: 'defending.1', board: '1,1,7,0,0,0,9,1,0,1,0,3,3,8', isRight: isSafe },
  {
    id: 'defending.2',
    board: '9,0,0,1,3,0,10,5,0,1,0,3,0,8',
    isRight: (move, variant) => move.pit !== 0 && isSafe(move, variant),
  },
  { id: 'laps.1', board: '0,2,1,1,0,8,9,1,0,1,1,0,5,9', isRight: captures(7) },
  { id: 'laps.2', board: '1,1,13,1,0,0,6,2,2,2,5,2,2,6', isRight: captures(7) },
  { id: 'holding.1', board: '0,0,1,1,5,4,14,0,0,0,0,0,1,22', isRight: givesNothing },
  {
    id: 'holding.2',
    board: '0,0,1,1,0,8,15,0,0,0,0,1,0,22',
    rule: 'no-capture',
    moves: 2,
    isRight: givesNothing,
  },
  { id: 'mangala.1', board: '2,3,1,4,2,0,12,2,2,2,2,2,2,12', rule: MANGALA, isRight: goesAgain },
  { id: 'mangala.2', board: '2,0,0,3,5,4,12,2,7,1,2,0,1,9', rule: MANGALA, isRight: captures(8) },
  {
    id: 'mangala.3',
    board: '0,1,0,0,0,1,16,3,0,2,1,4,0,20',
    rule: MANGALA,
    moves: 2,
    isRight: (move) => move.again || wins(move),
  },
];

export const LESSONS: readonly Lesson[] = DRILLS.filter(({ id }) => id.endsWith('.1')).map(
  (first) => {
    const id = first.id.slice(0, -2) as LessonId;
    return { id, drills: DRILLS.filter((drill) => drill.id.startsWith(id)) };
  },
);

/** These teach enough for a first game. */
export const BASICS = 4;
