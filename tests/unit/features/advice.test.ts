import { expect, test } from 'vitest';
import { adviceAfter } from '../../../src/features/play/advice';
import { slotOf, withOutcome } from '../../../src/storage/slots';
import { recordOf } from '../../support/games';

const listed = (query, order) =>
  withOutcome(slotOf({ key: 'k', record: recordOf(query, { order }) }));

/** The advice after these games, oldest first. */
function after(queries, learnt = []) {
  const games = queries.map(listed);
  return adviceAfter(games.at(-1).record, games.toReversed(), (id) => learnt.includes(id));
}

const lost = (id, rest = '') => `computer=1:${id}&resigned=0&${rest}`;
const thrice = (query) => [query, query, query];
const CAPTURED = lost(3, 'board=1,9,1,0,1,0,1,0&turn=1&moves=1');
const CHAINED = lost(3, 'board=1,1,1,0,3,2,1,0&turn=1&moves=323');

test.each([
  [[lost(3), lost(3)]],
  [thrice(lost(1))],
  [[lost(3), lost(3), 'computer=1:3&resigned=1', lost(3)]],
  [thrice(lost('pip', 'pie=1'))],
  [thrice(lost('pip', 'board=1,2,20,2,1,18'))],
])('nothing is offered after %j', (queries) => expect(after(queries)).toBeNull());

test.each([
  [CAPTURED, [], { kind: 'lesson', lesson: 'defending' }],
  [CAPTURED, ['defending'], null],
  [CHAINED, [], { kind: 'lesson', lesson: 'chains' }],
  [CHAINED, ['chains'], null],
  [lost('pip'), [], { kind: 'head-start', stones: 3 }],
  [lost('pip', 'board=6,6,6,6,6,6,3,6,6,6,6,6,6,0'), [], { kind: 'head-start', stones: 6 }],
])('three losses like %s, having learnt %j, bring %j', (query, learnt, advice) => {
  expect(after(thrice(query), learnt)).toEqual(advice);
});
