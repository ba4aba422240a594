import { describe, expect, test } from 'vitest';
import { queryFor } from '../../../src/game/correspondence';
import { findLink } from '../../../src/game/find-link';
import { parseLink } from '../../../src/game/link';
import { unwrap } from '../../../src/game/result';
import { seal } from '../../../src/game/seal';
import { DRESSINGS } from '../../support/damage';
import { gameOf, recordOf } from '../../support/games';

const SITE = 'https://example.org/kalah/#/open?';
const QUERY = 'south=Zo%C3%AB+%26+Al&north=Bo&side=1&moves=1234&id=a_b';
const found = (message) => gameOf(unwrap(findLink(message)).query);

describe.each([
  ['sealed', seal(QUERY)],
  ['unsealed', QUERY],
])('a %s link', (_, query) => {
  test.each(Object.keys(DRESSINGS))('is found whole with %s', (dressing) =>
    expect(found(DRESSINGS[dressing](SITE + query))).toEqual(gameOf(QUERY)),
  );

  test.each([
    '  LINK\n',
    '(LINK)!?',
    '<LINK>',
    '“LINK”…',
    'LINK。',
    'LINK😀\u200e',
    'LINK See you',
  ])('is found in %j', (text) =>
    expect(found(text.replace('LINK', SITE + query))).toEqual(gameOf(QUERY)),
  );
});

describe('a sealed link', () => {
  const sealed = seal(QUERY);

  test.each(['.', ')', '_', '7', '请看', '&moves=1', '&utm_source=chat'])(
    'clicked with “%s” after it opens as sent',
    (junk) => expect(gameOf(sealed + junk)).toEqual(gameOf(QUERY)),
  );

  test('opens however its letters are escaped', () => {
    const spellings = [
      sealed.replace('%C3%AB', 'ë').replaceAll('+', '%20'),
      encodeURIComponent(sealed),
    ];
    for (const query of spellings) expect(gameOf(query)).toEqual(gameOf(QUERY));
  });

  test('is refused as damaged wherever it is cut', () => {
    for (let length = 1; length < sealed.length; length++) {
      expect(parseLink(sealed.slice(0, length)).code, sealed.slice(0, length)).toBe('link.damaged');
    }
  });

  test('is pasted whole wherever it is wrapped', () => {
    const link = SITE + sealed;
    for (let at = 1; at < link.length; at++) {
      expect(found(`${link.slice(0, at)}\r\n> ${link.slice(at)}\nBye`)).toEqual(gameOf(QUERY));
    }
  });

  test.each([sealed.replace('1234', '1235'), `pie=1&${sealed}`, sealed.replace('&side=1', '')])(
    'is refused when altered to %s',
    (query) => expect(parseLink(query).code).toBe('link.damaged'),
  );
});

describe('a chat', () => {
  const link = (query) => SITE + queryFor(recordOf(`side=0&${query}`), 'friend', { find() {} });
  const [first, second, third] = ['2', '23', '234'].map((moves) => link(`id=x&moves=${moves}`));

  test('gives the newest link of its last game, in whatever order', () => {
    expect(found(`${first} ok ${second} and ${third}`).moves).toBe('234');
    expect(found(`${third}\n> ${second}\n>> ${first}`).moves).toBe('234');
    expect(found(`${third} ${link('id=y&moves=5')}`).moves).toBe('5');
    expect(found(`${link('id=x&moves=2&resigned=0')} ${third}`).forfeit.loser).toBe(0);
  });

  test('is refused if its last link is damaged, unless that only repeats a whole one', () => {
    expect(findLink(`${first} ${second.slice(0, -3)}`).code).toBe('link.damaged');
    for (const length of [0, 3, 6, 30]) {
      expect(found(`${second} ${second.slice(0, SITE.length + length)}…`).moves).toBe('23');
    }
    expect(found(encodeURIComponent(second).replace('%3F', '%3F\n')).moves).toBe('23');
  });
});

test('a link whose moves have spaces is refused, and a word after it changes nothing', () => {
  expect(findLink('#/open?moves=1 3 4 1').code).toBe('link.spaces');
  expect(found('#/open?moves=13 2nd game').moves).toBe('13');
});

test('finds a position, an empty link, an id that ends in a mark, and nothing where there is none', () => {
  expect(findLink('#/analyse?moves=1,').value).toEqual({ screen: 'analyse', query: 'moves=1' });
  expect(findLink('#/open?').value.query).toBe('');
  expect(found('#/open?id=a_-!').id).toBe('a_-');
  expect(findLink('https://example.org/#/play').code).toBe('link.none');
});
