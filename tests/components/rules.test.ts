import { screen, within } from '@testing-library/svelte';
import { expect, test } from 'vitest';
import { examplesOf } from '../../src/game/examples';
import { variantOf } from '../../src/game/variant';
import { RULES } from '../support/games';
import { boardIs, caption, cell, find, findText, openApp, press, user } from '../support/screen';

const answer = async (question, name) =>
  user.click(within(await find('group', question)).getByRole('radio', { name }));

async function changeTerms() {
  await press(/^Together/);
  await press('Change');
}

test('a parent finds their rules by questions, and they outlast a game by a preset', async () => {
  const { game, preferences } = await openApp();
  await changeTerms();
  await press(/^Custom/, 'radio');
  await answer(/Which way/, 'Clockwise');
  await answer(/no stones opposite/, 'It stays there');
  await answer(/When does the game end/, /^Only when/);
  await answer(/Who gets/, 'Nobody');
  await answer(/Who gets/, 'Whoever ran out');
  await answer(/more than half/, /^We stop/);
  await press('Start game');
  const rule = 'capture-opposite.finisher.play-on.majority';
  expect([game.record.rules.rule, preferences.values.clockwise]).toEqual([rule, true]);

  await press('Home', 'link');
  await changeTerms();
  await press(/^Mangala ·/, 'radio');
  await press('Start game');
  expect(game.record.rules).toMatchObject({ stones: 4, rule: 'mangala.finisher' });
  await press('Home', 'link');
  await changeTerms();
  await press(/^Custom/, 'radio');
  await press('Start game');
  expect(game.record.rules).toMatchObject({ stones: 6, rule });
  await press('Menu');
  await findText(
    '6×6, Capture if opposite, leftovers to who runs out, until the mover is out, over half wins at once',
  );
});

test.each(RULES)('the pictures of %s show what their words say', (rule) => {
  const variant = variantOf(rule);
  const { relays, turkish, captureFrom, leftovers, playsOn } = variant.traits;
  const examples = examplesOf(variant);
  const moveOf = (name) => examples[name].steps[0].move;
  expect(moveOf('again').again).toBe(true);
  expect([moveOf('relay').relays > 0, moveOf('evenPit').captured > 0]).toEqual([relays, turkish]);
  expect([moveOf('capture').captured > 1, moveOf('facingNothing').captured > 0]).toEqual([
    captureFrom <= 1,
    captureFrom === 0,
  ]);
  expect([examples.runOut.over, examples.overHalf.over]).toEqual([
    !playsOn,
    variant.has('majority'),
  ]);
  const { cells } = examples.leftovers.position;
  expect([examples.leftovers.over, cells[4], cells[9]]).toEqual([
    true,
    leftovers < 0 ? 16 : 13,
    leftovers > 0 ? 11 : 8,
  ]);
});

test('Mangala is previewed, told and explained in its own words', async () => {
  await openApp('#/open?rule=mangala.finisher&stones=4&board=1,0,0,0,0,3,10,3,1,1,1,1,1,10');
  expect(cell(5).textContent).toContain('Lands in their pit 1: captures 4 stones.');
  await user.click(cell(5));
  await boardIs('waiting');
  expect(caption()).toBe('Player 1 sowed pit 6 and captured 4 stones.');
  await press('Menu');
  await press('How to play');
  await find('heading', 'Make it even');
  await findText(/Whoever ran out takes all/);
});

test('a game that stops at a majority says why', async () => {
  await openApp('#/open?rule=capture-opposite.majority&board=2,2,2,2,2,1,24,2,2,2,2,2,2,1');
  await user.click(cell(5));
  await boardIs('over');
  expect(caption()).toContain('Player 1 has over half the stones. Player 1 wins, 25–\u20601.');
});

test('the star that nobody can win is not offered', async () => {
  await openApp();
  await press('Change', 'link');
  await press('Change');
  await press('Second', 'radio');
  expect(screen.queryByLabelText(/cannot be beaten from/)).toBeNull();
  await press(/^Mancala/, 'radio');
  await find('img', /cannot be beaten from/);
  await find('button', /^Baobab \d+ Cannot be beaten/);
});

test.each([
  ['capture-opposite.uncounted', 'count for nobody'],
  ['capture-opposite.finisher', 'Whoever ran out takes'],
])('the result of a game of %s says what became of the stones left', async (rule, words) => {
  await openApp(`#/open?rule=${rule}&board=0,1,5,2,1,3&moves=2`);
  await findText(new RegExp(words));
});

test('custom answers outlast closing the dialog', async () => {
  await openApp();
  for (const isFirst of [true, false]) {
    await changeTerms();
    await press(/^Custom/, 'radio');
    if (isFirst) await press('Nobody', 'radio');
    expect(screen.getByRole('radio', { name: 'Nobody' }).checked).toBe(true);
    await press('Close');
  }
});
