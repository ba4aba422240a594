import { expect, test } from 'vitest';
import * as moods from '../../../src/board/moods';
import { reactionTo } from '../../../src/features/play/reactions';
import { stored } from '../../../src/game/position';
import { PRESETS } from '../../../src/game/rules';
import { resignation, rewind } from '../../../src/game/timeline';
import { played, randomGame } from '../../support/games';

const BIG_CAPTURE = 'board=1,0,2,0,2,9,2,0&moves=1';

test.each([
  [BIG_CAPTURE, 1, moods.amazed, 'What a haul!'],
  [BIG_CAPTURE, 0, moods.glad, 'That came out nicely!'],
  ['board=0,1,3,0,1,3&moves=2', 1, moods.amazed, 'Half each!'],
  ['board=0,1,9,0,1,3&moves=2', 1, moods.glad, 'You got me. Bravo!'],
  ['board=0,1,9,0,1,3&moves=2', 0, moods.glad, 'Shall we play again?'],
])('after %s, as player %i, it has a face and a few words', (query, me, mood, words) => {
  expect(reactionTo(played(query), null, me)).toEqual({ mood, words });
});

test('an ordinary move gets no reaction, and a resignation gets thanks', () => {
  expect(['', 'moves=2', 'moves=1'].map((query) => reactionTo(played(query), null, 1))).toEqual([
    null,
    null,
    null,
  ]);
  expect(reactionTo(played(''), resignation(0), 1).words).toBe('Thanks for the game!');
});

test.each(PRESETS)(
  'in $id it speaks only now and then, and says truly who is ahead',
  ({ rules }) => {
    let [remarks, leads] = [0, 0];
    for (let seed = 0; seed < 60; seed++) {
      const game = randomGame(rules, seed);
      let spokeAt = -Infinity;
      for (let moves = 1; moves < game.steps.length; moves++) {
        const shown = rewind(game, moves);
        const words = reactionTo(shown, null, 1)?.words;
        if (!words) continue;
        expect(moves - spokeAt).toBeGreaterThan(8);
        [spokeAt, remarks] = [moves, remarks + 1];
        const [yours, mine] = [0, 1].map((seat) => stored(shown.position.cells, seat));
        if (/passed me|ahead/.test(words)) expect(yours).toBeGreaterThan(mine);
        if (/to lead|forth/.test(words)) expect(mine).toBeGreaterThan(yours);
        leads += Number(/passed me|ahead|to lead|forth/.test(words));
      }
    }
    expect([remarks > 30, leads > 0]).toEqual([true, true]);
  },
);
