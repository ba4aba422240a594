import { expect, test } from 'vitest';
import { personKey } from '../../../src/game/player';
import { findGames } from '../../../src/features/library/search';
import { slotOf, withOutcome } from '../../../src/storage/slots';
import { recordOf } from '../../support/games';

/** Each pair is a winner and a loser. */
const library = (...pairs) =>
  pairs.map((key) => {
    const [south, north] = key.split('>');
    return withOutcome(
      slotOf({ key, record: recordOf(`south=${south}&north=${north}&resigned=1`) }),
    );
  });
const GAMES = library('Joanna>Ann', 'Anna>Bo', 'ann>Zoë', 'Zoë>Bjørn', 'Mary Lou>Bo');

test.each([
  ['Ann', 'won', ['ann>Zoë']],
  ['Ann', 'lost', ['Joanna>Ann']],
  ['Ann', 'all', ['Joanna>Ann', 'Anna>Bo', 'ann>Zoë']],
  ['zoe', 'all', ['ann>Zoë', 'Zoë>Bjørn']],
  ['ZOE\u0308 ', 'won', ['Zoë>Bjørn']],
  ['bjorn', 'lost', ['Zoë>Bjørn']],
  ['jo', 'won', ['Joanna>Ann']],
  ['lou', 'won', ['Mary Lou>Bo']],
  ['oanna', 'won', []],
  ['', 'lost', []],
])('“%s”, %s, finds %j', (search, filter, keys) =>
  expect(findGames(GAMES, search, filter).games.map(({ key }) => key)).toEqual(keys),
);

test.each([
  ['İpek', 'ipek'],
  ['IŞIK', 'Işık'],
])('%s and %s are one person', (a, b) => expect(personKey(a)).toBe(personKey(b)));
