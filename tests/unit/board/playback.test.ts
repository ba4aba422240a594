import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Playback } from '../../../src/board/playback.svelte';
import { paced, planBeats, sceneOfCells, sceneOfTimeline } from '../../../src/board/scene';
import { sum } from '../../../src/game/position';
import { manualClock } from '../../support/fakes';
import { anyGame, played, randomGame } from '../../support/games';

function stage(tempo = 1) {
  const [clock, cues] = [manualClock(), []];
  const playback = new Playback({ clock, preferences: { tempo }, cue: (cue) => cues.push(cue) });
  return { clock, cues, playback, counts: () => playback.scene.piles.map(({ length }) => length) };
}

test('stones are lifted together and land one by one', async () => {
  const { playback, clock, counts } = stage();
  playback.show(played('pits=2&stones=3&moves=1'), 1);
  const seen = new Set();
  while (playback.busy) {
    seen.add(counts().join(''));
    await clock.advance(100);
  }
  expect([...seen]).toEqual(['030330', '040330', '041330', '041430']);
});

test('a capture and the sweep are each shown before the end', async () => {
  const { playback, clock, cues } = stage();
  playback.show(played('board=1,0,2,0,0,3,0,0&moves=1'), 1);
  await clock.advance(9000);
  expect(cues).toEqual(['lift', 'knock', 'capture', 'gather', 'gather', 'end']);
});

test('skipping shows the committed position and leaves no timer', async () => {
  const { playback, clock, counts } = stage();
  const game = played('pie=1&moves=12s3');
  playback.show(game, 4);
  const settled = playback.settled();
  await clock.advance(300);
  playback.skip();
  await settled;
  expect([counts(), playback.busy, clock.timers.size]).toEqual([game.position.cells, false, 0]);
});

test('watching a game ends where jumping to it does', async () => {
  const { playback, clock } = stage();
  const game = played('pie=1&moves=12s3');
  playback.show(game, 4);
  await clock.advance(30_000);
  expect(playback.scene).toEqual(sceneOfTimeline(game));
  expect(playback.timeline.swapped).toBe(true);
});

test('with no motion a move is shown at once', () => {
  const { playback, clock, counts } = stage(0);
  playback.show(played('moves=1'), 1);
  expect([counts()[6], playback.busy, clock.timers.size]).toEqual([1, false, 0]);
});

test('a stone sounds of what it lands on', async () => {
  const { playback, clock, cues } = stage();
  playback.show(played('board=4,0,1,0,1,1,1,0&moves=1'), 1);
  await clock.advance(9000);
  expect(cues).toEqual(['lift', 'knock', 'drop', 'store', 'drop']);
});

test.each([0.5, 1, 1.7])(
  'at tempo %d no move is planned to take over 6 s, and each ends at rest',
  (tempo) => {
    const avalanches = [1, 2, 3].map((seed) =>
      randomGame({ pits: 8, stones: 12, rule: 'avalanche' }, seed),
    );
    const steps = [...avalanches, played('board=240,1,0,1,1,0&moves=1')].flatMap(
      (game) => game.steps,
    );
    const lengths = steps.map(({ move }) => {
      const beats = paced(planBeats(sceneOfCells(move.before.cells), move.events), tempo);
      expect(beats.at(-1).scene.piles.map(({ length }) => length)).toEqual(move.after.cells);
      return sum(beats.map(({ ms }) => ms));
    });
    expect(Math.max(...lengths)).toBeGreaterThan(5000);
    expect(Math.max(...lengths)).toBeLessThan(6000);
  },
);

test('every stone is somewhere, once, and the piles match the position', () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      const { piles } = sceneOfTimeline(game);
      expect(piles.map(({ length }) => length)).toEqual(game.position.cells);
      expect(new Set(piles.flat()).size).toBe(sum(game.start.cells));
    }),
  );
});
