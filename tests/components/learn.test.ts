import { cleanup, fireEvent, screen } from '@testing-library/svelte';
import { expect, test } from 'vitest';
import { t } from 'words:learn';
import { LESSONS } from '../../src/features/learn/lessons';
import { dailyPuzzle, PUZZLES } from '../../src/features/learn/puzzles';
import { lessonTask } from '../../src/features/learn/tasks';
import { manualEngine } from '../support/engine';
import { faultyStorage, put } from '../support/fakes';
import { at } from '../support/games';
import { solutionOf } from '../support/lessons';
import {
  boardIs,
  caption,
  cell,
  counts,
  eventually,
  find,
  findText,
  openApp,
  press,
  user,
} from '../support/screen';

const captionIs = (text) => eventually(() => expect(caption()).toMatch(text));

async function tap(pit) {
  await boardIs('waiting');
  // A tap on the far store first, so that the same pit twice is no double tap.
  await fireEvent.click(cell(13));
  await fireEvent.click(cell(pit));
}

test.each(LESSONS)(
  'the lesson “$id” can be played through, and is saved as done',
  async ({ id, drills }) => {
    const { storage } = await openApp(`#/learn/lessons/${id}`);
    for (const drill of drills) {
      await findText(t(`${drill.id}.prompt`));
      for (const pit of solutionOf(lessonTask(drill)).pits) await tap(pit);
      await captionIs(t(`${drill.id}.praise`));
      if (drill !== drills.at(-1)) await press('Next');
    }
    cleanup();
    await openApp('#/learn', { storage });
    expect(await find('link', new RegExp(`^Done: ?${t(id)}`))).toBeTruthy();
  },
);

test('the first visit offers the lessons, and a wrong move gets a nudge and another try', async () => {
  await openApp();
  await press('Learn', 'link');
  await press(/^1 ?Sowing/, 'link');
  await find('button', /pit 1, .*Tap this one/);
  await tap(1);
  await captionIs('That was another pit');
  await press('Try again');
  expect(counts()).toBe('4,4,4,4,4,4,0,4,4,4,4,4,4,0');
});

test('the rules end in a game against level 1', async () => {
  const { game } = await openApp('#/learn/lessons/ending');
  await findText(/Play your last stone/);
  await tap(5);
  await captionIs('25 to 23');
  await press('Next');
  await tap(0);
  await press('Play the computer');
  expect(game.record.players[1].opponent).toBe('1');
});

test('a wrong try at a puzzle is refuted on the board, and a shown answer does not count', async () => {
  const { id, board, pit } = PUZZLES.find(({ theme }) => theme === 'defence');
  const { storage, people } = await openApp(`#/learn/puzzles/${id}`);
  await findText(/Only one pit/);
  await tap(board.split(',').findIndex((count, index) => count > 0 && index !== pit));
  await captionIs(/^Not pit \d: a proven (loss|draw)/);
  await press('Answer');
  await captionIs(`The answer is pit ${pit + 1}`);
  expect(counts()).toBe(board);
  await tap(pit);
  await captionIs('That is the answer');
  expect(people.current.done).toEqual([]);
  cleanup();
  const again = await openApp(`#/learn/puzzles/${id}`, { storage });
  await findText(/Only one pit/);
  await tap(pit);
  await captionIs('Solved');
  expect(again.people.current.done).toEqual([`puzzle:${id}`]);
  await press('Next puzzle');
  await eventually(() => expect(counts()).not.toBe(board));
  await findText(/Only one pit/);
});

test('a chain puzzle goes on until the turn is over, and Answer shows its next move', async () => {
  const { id, pit } = PUZZLES.find(({ theme }) => theme === 'chain');
  await openApp(`#/learn/puzzles/${id}`);
  await findText(/Only one pit/);
  await tap(pit);
  await captionIs('You go again');
  const reached = counts();
  await press('Answer');
  await captionIs('The answer is pit');
  expect(counts()).toBe(reached);
  await tap(Number(/pit (\d)/.exec(caption())[1]) - 1);
  await captionIs(/You go again|That is the answer/);
});

test('the next puzzle is of the chosen rules and theme, and there is a daily one', async () => {
  const { clock, engine } = await openApp('#/learn/puzzles', { engine: manualEngine() });
  await user.selectOptions(await find('combobox', 'Rules'), 'Mangala');
  await press('Chains', 'radio');
  const { hash } = await find('link', 'Next puzzle');
  expect(PUZZLES.find(({ id }) => hash.endsWith(id))).toMatchObject({
    rule: 'mangala.finisher',
    theme: 'chain',
    difficulty: 'easy',
  });
  await user.click(screen.getByText('Solve it'));
  const daily = dailyPuzzle(clock.now());
  await eventually(() => expect(counts()).toBe(daily.board));
  await tap(daily.pit);
  expect(engine.requests[0].question).toMatchObject({
    rule: daily.rule,
    position: at(daily.board),
  });
  engine.requests[0].fail(new Error());
  await captionIs('could not be checked');
});

test('today’s puzzle changes at midnight', async () => {
  const { clock } = await openApp('#/learn/puzzles');
  const link = await find('link', 'Solve it');
  clock.set(new Date(2026, 5, 2).getTime());
  await fireEvent(document, new Event('visibilitychange'));
  expect(link.hash).toContain(dailyPuzzle(clock.now()).id);
});

test('progress from a newer version survives a finished lesson', async () => {
  const storage = faultyStorage();
  await put(storage, 'progress', { format: 2 });
  const { people } = await openApp('#/learn', { storage });
  await people.finish('lesson', 'laps');
  await find('link', /^Done: ?Laps/);
  expect(await storage.get('progress')).toEqual({ format: 2 });
});
