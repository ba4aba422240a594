import { effectOf } from '../game/effect';
import { legalMoves, type Move } from '../game/move';
import { leadOf, rowOf, stored, sum } from '../game/position';
import type { Rule } from '../game/rules';
import { biggestCapture } from '../game/tactics';

/** One board of a lesson. The learner is South, and makes `moves` right moves. */
export interface Drill {
  board: string;
  rule?: Rule;
  moves?: number;
  prompt: string;
  isRight(move: Move): boolean;
  praise: string;
  nudge: string;
}

export interface Lesson {
  id: string;
  title: string;
  about: string;
  drills: Drill[];
}

const scores = ({ before, after }: Move) => stored(after.cells, 0) > stored(before.cells, 0);
const goesAgain = (move: Move) => effectOf(move).again;
const captures = (least: number) => (move: Move) => effectOf(move).captured >= least;
const wins = (move: Move) => effectOf(move).ends && leadOf(move.after.cells, 0) > 0;
const isSafe = ({ after }: Move) =>
  (biggestCapture(legalMoves(after, 'capture-always'))?.count ?? 0) < 5;
const givesNothing = ({ before, after }: Move) =>
  sum(rowOf(after.cells, 1)) <= sum(rowOf(before.cells, 1));

/** These teach enough for a first game. */
export const BASICS = 4;

export const LESSONS: readonly Lesson[] = [
  {
    id: 'sowing',
    title: 'Sowing',
    about: 'Pick up a pit and drop its stones one by one.',
    drills: [
      {
        board: '4,4,4,4,4,4,0,4,4,4,4,4,4,0',
        prompt:
          'The six ringed pits are yours. The small circles number them. Tap pit 1 to pick up its stones.',
        isRight: ({ pit }) => pit === 0,
        praise: 'That is sowing: one stone to each pit, counter-clockwise.',
        nudge: 'That was another pit. Look for the small circled 1.',
      },
      {
        board: '1,2,1,4,0,0,0,3,3,3,3,3,3,0',
        prompt:
          'The long bowl after pit 6 is your Kalah, and its stones are your score. Sow a pit that reaches it.',
        isRight: scores,
        praise: 'One for you. A stone left over goes on into their row.',
        nudge: 'That fell short. Count along: which pit has enough stones to get past pit 6?',
      },
      {
        board: '1,1,2,1,1,9,3,2,2,2,2,2,2,4',
        prompt: 'Now sow the 9 stones in pit 6, and watch what happens at their Kalah.',
        isRight: ({ pit }) => pit === 5,
        praise: 'Their Kalah is skipped: you never score for them.',
        nudge: 'Pit 6 is the one next to your Kalah.',
      },
    ],
  },
  {
    id: 'again',
    title: 'Going again',
    about: 'End in your Kalah and move once more.',
    drills: [
      {
        board: '2,2,1,3,3,2,0,3,3,3,3,3,3,0',
        prompt:
          'If your last stone lands in your Kalah, you go again. Find the pit that ends exactly there.',
        isRight: goesAgain,
        praise: 'A stone scored, and it is still your turn.',
        nudge: 'Not quite. Pit 6 needs 1 stone, pit 5 needs 2, pit 4 needs 3.',
      },
      {
        board: '1,5,1,1,1,0,2,3,3,3,3,3,3,2',
        moves: 2,
        prompt: 'Go again twice in a row. Start with the pit that ends in your Kalah.',
        isRight: goesAgain,
        praise: 'Two free moves. Look for them on every turn.',
        nudge: 'That ended your turn. Count from each pit to your Kalah.',
      },
    ],
  },
  {
    id: 'capturing',
    title: 'Capturing',
    about: 'End in an empty pit of yours and take the stones opposite.',
    drills: [
      {
        board: '0,2,3,0,0,2,4,2,1,6,2,1,3,4',
        prompt:
          'End in an empty pit of yours, and you capture that stone and all opposite. Your pit 4 faces 6 stones: land there.',
        isRight: captures(7),
        praise: 'Their 6 and your 1 go to your Kalah.',
        nudge: 'Your last stone must land in pit 4. Which pit is just that far from it?',
      },
      {
        board: '1,0,2,0,0,3,6,1,8,2,1,2,1,6',
        prompt: 'Two captures are on offer. Take the bigger one.',
        isRight: captures(9),
        praise: 'Nine stones. Look across from each of your empty pits.',
        nudge: 'There is more to be had. Which of your empty pits faces the most stones?',
      },
    ],
  },
  {
    id: 'ending',
    title: 'The end and the sweep',
    about: 'When a row is empty, the rest goes to its owner.',
    drills: [
      {
        board: '0,0,0,0,0,1,24,1,0,2,0,0,0,20',
        prompt: 'The game ends when either row is empty. Play your last stone, and watch theirs.',
        isRight: wins,
        praise: 'They sweep up what is left on their side. The fuller Kalah wins: you, 25 to 23.',
        nudge: 'Play pit 6.',
      },
      {
        board: '1,0,0,4,3,2,15,0,0,0,0,2,0,21',
        prompt:
          'You are behind, but your row is full. Empty their row with one move, and sweep up yours.',
        isRight: wins,
        praise: 'The sweep wins it, 27 to 21. You know all the rules now.',
        nudge: 'They still have stones. Can you capture their last pit?',
      },
    ],
  },
  {
    id: 'chains',
    title: 'Chaining extra moves',
    about: 'Play free moves in the right order.',
    drills: [
      {
        board: '1,1,0,0,2,1,5,3,3,3,3,3,3,5',
        moves: 3,
        prompt: 'Go again three times in a row. The order matters.',
        isRight: goesAgain,
        praise: 'Clear the pit nearest your Kalah first, and it is ready to be used again.',
        nudge: 'The chain broke. Start with the pit nearest your Kalah.',
      },
      {
        board: '2,0,0,3,2,1,5,3,3,3,3,3,3,5',
        moves: 5,
        prompt: 'Now five in a row.',
        isRight: goesAgain,
        praise: 'Five stones, and you still have a move.',
        nudge: 'The chain broke. Whenever pit 6 holds one stone, play it.',
      },
    ],
  },
  {
    id: 'defending',
    title: 'Defending',
    about: 'See a capture coming and stop it.',
    drills: [
      {
        board: '1,1,7,0,0,0,8,2,2,1,0,2,2,8',
        prompt:
          'Their pit 3 can land in their empty pit 4, facing your 7 stones. Get out of the way.',
        isRight: isSafe,
        praise: 'Safe. Before each move, look at their empty pits.',
        nudge: 'They can still capture your pit 3. Move its stones.',
      },
      {
        board: '9,0,0,1,3,0,8,5,1,1,1,2,0,8',
        prompt:
          'Their pit 1 is aimed at the empty pit facing your 9 stones. Save them without moving them.',
        isRight: (move) => move.pit !== 0 && isSafe(move),
        praise: 'One more stone in their pit spoils its aim.',
        nudge: 'Leave pit 1 where it is, and drop a stone into their pit 1.',
      },
    ],
  },
  {
    id: 'laps',
    title: 'Laps',
    about: 'A big pit comes all the way round.',
    drills: [
      {
        board: '0,2,1,0,0,8,9,1,1,1,1,1,4,9',
        prompt:
          'A big pit can go round their whole row and capture from behind. Land in your empty pit 1.',
        isRight: captures(6),
        praise: 'And you fed the pit that you captured on the way.',
        nudge: 'Count one for your Kalah, six for their row, and one for your pit 1.',
      },
      {
        board: '1,1,13,1,0,0,6,2,2,2,5,2,2,6',
        prompt: 'A lap is 13 stones, so a pit of 13 ends where it began. Use that.',
        isRight: captures(7),
        praise: 'The pit it left is empty, so 13 stones always capture.',
        nudge: 'Sow the pit that holds 13.',
      },
    ],
  },
  {
    id: 'holding',
    title: 'Holding stones back',
    about: 'Starve their row and keep yours for the sweep.',
    drills: [
      {
        board: '0,0,1,1,5,4,14,0,0,0,0,0,1,22',
        prompt: 'Their next move empties their row. Make a move that gives them nothing.',
        isRight: givesNothing,
        praise: 'They ran out, and your whole row is yours: 25 to 23.',
        nudge: 'That fed their row. Keep every stone on your side.',
      },
      {
        board: '0,0,1,1,0,8,15,0,0,0,0,1,0,22',
        rule: 'no-capture',
        moves: 2,
        prompt: 'They have two moves left, and there are no captures on this board. Wait them out.',
        isRight: givesNothing,
        praise: 'Small moves buy time, and the big pit wins the sweep.',
        nudge: 'That fed their row. Use your single stones.',
      },
    ],
  },
];
