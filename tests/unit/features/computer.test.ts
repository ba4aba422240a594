import { describe, expect, test } from 'vitest';
// Loaded now, so that the store's own import of it takes no time.
import '../../../src/features/play/thinking';
import { manualEngine } from '../../support/engine';
import { otherTab, settle, testApp } from '../../support/fakes';
import { gameOf, played } from '../../support/games';

async function against(query, engine = manualEngine()) {
  const context = testApp({ engine });
  context.store.setWatched(true);
  context.store.start(gameOf(query));
  await settle();
  return context;
}

test('it thinks only on its turn, and its move passes the usual checks', async () => {
  const { notices, game, engine, clock } = await against('computer=1:3');
  expect(engine.requests).toHaveLength(0);
  game.play(1);
  await settle();
  expect(game.state).toBe('thinking');
  expect(engine.requests[0].question).toMatchObject({
    kind: 'decide',
    opponent: '3',
    pie: null,
    rule: 'capture-always',
    position: played('moves=2').position,
  });
  expect(game.play(0).code).toBe('turn.computer');
  engine.requests[0].answerUnchecked(6);
  await clock.advance(1000);
  expect(game.record.moves).toBe('2');
  notices.banners.engine.action.run();
  await settle();
  engine.requests[1].answer(2);
  await clock.advance(1000);
  expect([game.record.moves, game.state, notices.banners]).toEqual(['23', 'waiting', {}]);
});

describe('cancellation, in every order', () => {
  const interruptions = {
    undo: ({ game }) => game.undo(),
    redo: ({ game }) => game.redo(),
    resign: ({ game }) => game.resign(0),
    'new game': ({ store }) => store.start(gameOf('computer=0:1')),
    leave: ({ store }) => store.setWatched(false),
  };
  const names = Object.keys(interruptions).filter((name) => name !== 'redo');
  const orders = names.flatMap((first) =>
    Object.keys(interruptions).flatMap((second) =>
      [0, 1, 2].map((replyAt) => [first, second, replyAt]),
    ),
  );

  test.each(orders)(
    '%s, then %s, with the old reply at step %i',
    async (first, second, replyAt) => {
      const context = await against('computer=1:3&moves=2');
      const [old] = context.engine.requests;
      const steps = [interruptions[first], interruptions[second]].toSpliced(replyAt, 0, () =>
        old.answer(4),
      );
      for (const step of steps) {
        step(context);
        await settle();
      }
      await context.clock.advance(5000);
      expect(old.signal.aborted).toBe(true);
      expect(context.game.record.moves).not.toContain('5');
      expect(context.engine.requests.filter(({ signal }) => !signal.aborted)).toHaveLength(
        context.game.state === 'thinking' && ![first, second].includes('leave') ? 1 : 0,
      );
    },
  );
});

test('undo returns to the person’s last decision, and redo plays the answer again', async () => {
  const { game } = await against('computer=1:3&moves=1234');
  game.undo();
  game.undo();
  expect(game.record).toMatchObject({ moves: '1', players: [{ helped: true }, { helped: false }] });
  game.redo();
  expect(game.record.moves).toBe('123');
});

test('the computer’s opening move cannot be undone', async () => {
  expect((await against('computer=0:3&moves=2')).game.canUndo).toBe(false);
});

test('a hint that comes after the position has changed is dropped', async () => {
  const { game, engine } = await against('computer=1:3');
  game.askForHint();
  await expect.poll(() => engine.requests.length).toBe(1);
  game.play(0);
  engine.requests[0].answer({ choices: [{ choice: 0, value: 1, proven: false, line: [0] }] });
  await settle();
  expect([game.hint, game.record.players[0].helped]).toEqual([null, false]);
});

describe('one game in two tabs', () => {
  async function twoTabs() {
    const first = await against('computer=1:3');
    const second = await otherTab(first, { engine: manualEngine(), clock: first.clock });
    second.store.setWatched(true);
    first.game.play(1);
    await settle();
    return {
      first,
      second,
      asked: () => [first, second].map(({ engine }) => engine.requests.length),
    };
  }

  test('only one of them plays the move, and both show it', async () => {
    const { first, second, asked } = await twoTabs();
    expect([second.game.state, asked()]).toEqual(['thinking', [1, 0]]);
    second.tabs.asleep = true;
    first.engine.requests[0].answer(2);
    await first.clock.advance(1000);
    expect([second.game.record.moves, asked(), second.notices.toast]).toEqual(['23', [1, 0], null]);
  });

  test('the other takes over when that one is hidden', async () => {
    const { first, second } = await twoTabs();
    first.app.setVisible(false);
    await settle();
    second.engine.requests[0].answer(3);
    await first.clock.advance(1000);
    expect(first.game.record.moves).toBe('24');
  });
});
