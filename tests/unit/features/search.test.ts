import { expect, test } from 'vitest';
import { nameKey } from '../../../src/game/player';
import { findGames } from '../../../src/features/library/search';
import { slotOf, withOutcome } from '../../../src/storage/slots';
import { playedBy } from '../../support/games';
import { peopleOf } from '../../support/people';

/** Each pair is a winner and a loser. */
const library = (...pairs) =>
  pairs.map((key) => {
    const [south, north] = key.split('>');
    return withOutcome(
      slotOf({ key, record: playedBy(`south=${south}&north=${north}&resigned=1`) }),
    );
  });
const GAMES = library('Joanna>Ann', 'Anna>Bo', 'ann>Zoë', 'Zoë>Bjørn', 'Mary Lou>Bo');
const PEOPLE = peopleOf(GAMES.map(({ record }) => record));
PEOPLE.choose(GAMES[0].record.players[0].person);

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
  ['', 'won', ['Joanna>Ann']],
  ['', 'lost', []],
])('“%s”, %s, finds %j', (search, filter, keys) =>
  expect(findGames(GAMES, search, filter, PEOPLE).games.map(({ key }) => key)).toEqual(keys),
);

test.each([
  ['İpek', 'ipek'],
  ['IŞIK', 'Işık'],
])('%s and %s are one person', (a, b) => expect(nameKey(a)).toBe(nameKey(b)));
