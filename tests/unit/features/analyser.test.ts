import { expect, test } from 'vitest';
import { Analyser } from '../../../src/features/study/analyser.svelte';
import { manualEngine } from '../../support/engine';
import { settle } from '../../support/fakes';
import { played } from '../../support/games';

const analysis = (proven) => ({
  depth: 1,
  provesMargins: true,
  choices: [{ choice: 0, value: 0, proven, line: [0] }],
});

function studying() {
  const engine = manualEngine();
  const analyser = new Analyser(engine);
  analyser.analyse(played(''));
  const answer = (proven) => (engine.requests.at(-1).answer(analysis(proven)), settle());
  return { analyser, answer, requests: engine.requests };
}

test('it stops once everything is proven', async () => {
  const { analyser, answer, requests } = studying();
  await answer(true);
  expect([analyser.status, requests.length]).toEqual(['settled', 1]);
});

test('where only who wins can be proven, it stops at that', async () => {
  const { analyser, requests } = studying();
  const choices = [{ choice: 0, value: 5, least: 1, most: 72, proven: false, line: [0] }];
  requests[0].answer({ depth: 1, provesMargins: false, choices });
  await settle();
  expect([analyser.status, requests.length]).toEqual(['settled', 1]);
});

test('it stops after its rounds, and can go deeper', async () => {
  const { analyser, answer, requests } = studying();
  for (let round = 0; round < 9; round++) await answer(false);
  expect([analyser.status, requests.length]).toEqual(['resting', 5]);
  analyser.goDeeper();
  expect(analyser.status).toBe('searching');
  const times = requests.map(({ question }) => question.limit.ms);
  expect(times).toEqual([60, 200, 600, 1400, 3000, 15_000]);
});

test('an answer about an earlier position is dropped', async () => {
  const { analyser, requests } = studying();
  analyser.analyse(played('moves=1'));
  requests[0].answer(analysis(true));
  await settle();
  expect(requests[1].question.position).toEqual(played('moves=1').position);
  expect([analyser.analysis, requests[0].signal.aborted]).toEqual([null, true]);
});

test('it stays stopped for the next position', () => {
  const { analyser, requests } = studying();
  analyser.stop();
  analyser.analyse(played('moves=1'));
  analyser.resume();
  expect([analyser.status, requests.length]).toEqual(['stopped', 1]);
});

test('a failure is shown, and can be retried', async () => {
  const { analyser, answer, requests } = studying();
  requests[0].fail(new Error());
  await settle();
  expect(analyser.status).toBe('failed');
  analyser.goDeeper();
  await answer(true);
  expect(analyser.status).toBe('settled');
});
