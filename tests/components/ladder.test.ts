import { cleanup, fireEvent } from '@testing-library/svelte';
import { afterEach, expect, test, vi } from 'vitest';
import { t } from 'words:learn';
import { OPPONENTS } from '../../src/game/opponents';
import { SMALL_RULES } from '../../src/game/rules';
import { manualEngine } from '../support/engine';
import { faultyStorage, put, settle } from '../support/fakes';
import { WHOLE_GAME } from '../support/games';
import { boardIs, cell, eventually, find, findText, openApp, press, user } from '../support/screen';
import { fixture } from '../support/vectors';

afterEach(() => {
  cleanup();
  vi.unstubAllGlobals();
});

const suggested = () => document.querySelector('[data-opponent]').dataset.opponent;
const rating = () => document.querySelector('[data-rating]')?.dataset.rating;
const pictures = () =>
  [...document.querySelectorAll('.collection [role=img]')].map(({ ariaLabel }) => ariaLabel);

/** Plays Home's game, and has one side resign it. */
async function playSuggested(app, wins) {
  await app.visit('#/home');
  await press('Play');
  await eventually(() => expect(cell(0)).toBeTruthy());
  const { record, key } = app.store.current;
  const forfeit = { cause: 'resigned', loser: wins ? 1 - record.near : record.near };
  app.store.open({ key, record: { ...record, forfeit } }, record);
  await eventually(() => expect(document.querySelector('section .primary')).toBeTruthy());
  return record;
}

test('Home follows the results up and down with the start alternating, and then shows a rating', async () => {
  const app = await openApp('', { engine: manualEngine() });
  const games = [];
  for (const wins of [true, true, false, false, true, false])
    games.push(await playSuggested(app, wins));
  const places = games.map(({ players, near }) => OPPONENTS.indexOf(players[1 - near].opponent));
  expect(places.slice(1).map((place, i) => Math.sign(place - places[i]))).toEqual([
    1, 1, -1, -1, 1,
  ]);
  expect(games.map(({ near }) => near)).toEqual([0, 1, 0, 1, 0, 1]);
  const [, told] = /^Rating (\d+) ▼/.exec((await findText(/^Rating/)).textContent);

  cleanup();
  const again = await openApp('#/home', { storage: app.storage });
  await eventually(() => expect(rating()).toBe(told));
  expect(pictures()).toContain('Sprout');
  await press(/^Your rating/, 'link');
  await find('img', new RegExp(`and is now ${told}`));

  again.people.choose(again.people.add({ name: 'Bo' }).id);
  await again.visit('#/home');
  await find('button', 'Play');
  expect([suggested(), rating(), pictures()]).toEqual(['1', undefined, []]);
});

test('choosing an easier opponent and leaving that game loses no place', async () => {
  const app = await openApp('', { engine: manualEngine() });
  await playSuggested(app, true);
  await press('Home', 'link');
  await find('button', 'Play');
  const before = suggested();
  await press('Change', 'link');
  expect((await find('button', /Suits you now/)).dataset.opponent).toBe(before);
  await press(/^Pip/);
  await press('Home', 'link');
  await findText(/appears after a few games/);
  expect(suggested()).toBe(before);
});

test.each(['QuotaExceededError', 'UnknownError'])(
  'the ladder goes on after a %s',
  async (fault) => {
    const storage = faultyStorage();
    const app = await openApp('', { storage, engine: manualEngine() });
    storage.fault = fault;
    await app.visit('#/opponents');
    await find('button', /^Pip/);
    if (fault === 'UnknownError') storage.fault = null;
    const opponents = [];
    for (let wins = 0; wins < 3; wins++) {
      const { players, near } = await playSuggested(app, true);
      await find('button', /^Next: /);
      opponents.push(players[1 - near].opponent);
    }
    expect(new Set(opponents).size).toBe(3);
  },
);

test('a head start does not follow to the next opponent', async () => {
  const app = await openApp('#/open?computer=1:2&board=6,6,6,6,6,6,3,6,6,6,6,6,6,0&resigned=1', {
    engine: manualEngine(),
  });
  await press('Claim it as my game');
  await press(/^Next: /);
  expect(app.game.outcome.score).toEqual([0, 0]);
});

test('a released library gives a rating, a fitting opponent and stars at once', async () => {
  const storage = faultyStorage();
  const old = JSON.parse(fixture('record-format-1.json')).record;
  for (let game = 0; game < 12; game++) {
    const players = [
      { name: 'Ann', level: null, helped: false },
      { name: 'Computer', level: 3, helped: false },
    ];
    const record = {
      ...old,
      id: `g${game}`,
      players,
      near: 0,
      remote: false,
      resigned: game % 2,
      updatedAt: game,
    };
    await put(storage, `game:k${game}`, { record });
  }
  await openApp('#/home', { storage });
  await eventually(() => expect(Number(rating())).toBeGreaterThan(1100));
  expect(['dandelion', '3', 'clover']).toContain(suggested());
  await press('Change', 'link');
  await find('button', /^Cactus .*Won 6 · drawn 0 · lost 6 .*Beaten moving/);
});

async function asChild(overrides) {
  const app = await openApp('#/people', overrides);
  await press(/^Edit/);
  await user.click(await find('checkbox', /^A small child/));
  await press('Save');
  return app;
}

test('a small child plays the weakest on the small board, and keeps a picture even with help', async () => {
  const app = await asChild({ engine: manualEngine() });
  expect(await playSuggested(app, false)).toMatchObject({
    rules: SMALL_RULES,
    players: [{}, { opponent: 'pip' }],
  });
  expect(document.querySelector('section .primary').textContent.trim()).toBe('Play again');
  await press('Play again');
  expect(app.game.record).toMatchObject({ rules: SMALL_RULES, forfeit: null, near: 1 });

  await app.visit(`#/open?${WHOLE_GAME}&computer=0:pea&helped=1`);
  await press('Claim it as my game');
  await findText('New in your collection!');
  await press('Home', 'link');
  await eventually(() => expect(pictures()).toEqual(['Pea']));
  expect(app.people.add({ name: 'Mum' }).usual.rules.pits).toBe(6);
});

test('a child’s Play goes on with their game, and the small board can be chosen again', async () => {
  const app = await asChild({ engine: manualEngine() });
  await app.visit('#/opponents');
  await press('Change');
  await press(/^Kalah/, 'radio');
  await press(/^Small board/, 'radio');
  await press(/^Pip/);
  app.game.play(1);
  await press('Home', 'link');
  await press('Play');
  expect(app.game.record).toMatchObject({ rules: SMALL_RULES, moves: '2' });
});

test('marking a small child can be undone', async () => {
  const { people } = await asChild();
  await press('Undo');
  expect(people.current).toMatchObject({ child: false, usual: { rules: { pits: 6 } } });
});

function withVoices(voices) {
  const said = [];
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    speak: ({ text, voice }) => said.push([voice.name, text]),
    cancel() {},
  });
  vi.stubGlobal('speechSynthesis', synthesis);
  vi.stubGlobal(
    'SpeechSynthesisUtterance',
    class {
      constructor(text) {
        this.text = text;
      }
    },
  );
  return said;
}

const CLOUD = { name: 'cloud', lang: 'en-US', localService: false, default: true };
const FRENCH = { name: 'french', lang: 'fr-FR', localService: true };
const LOCAL = { name: 'local', lang: 'en_GB', localService: true };

test('a child hears a lesson from a local voice, and never from a network one', async () => {
  const voices = [CLOUD, FRENCH];
  const said = withVoices(voices);
  const app = await asChild();
  await app.visit('#/learn/lessons/sowing');
  await findText(t('sowing.1.prompt'));
  expect(said).toEqual([]);

  voices.push(LOCAL);
  for (let times = 0; times < 2; times++) speechSynthesis.dispatchEvent(new Event('voiceschanged'));
  await fireEvent.click(cell(0));
  await findText(t('sowing.1.praise'));
  expect(said).toEqual(['prompt', 'praise'].map((part) => ['local', t(`sowing.1.${part}`)]));
});

test('nobody else gets the hand or the voice', async () => {
  const said = withVoices([LOCAL]);
  await openApp('#/learn/lessons/sowing');
  await boardIs('waiting');
  await settle();
  expect([said, document.querySelector('.pointing')]).toEqual([[], null]);
});
