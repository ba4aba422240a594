import { expect, test } from 'vitest';
import { addressOf } from '../../../src/app/router.svelte';
import { findLink } from '../../../src/features/share/find-link';

const LINK = 'https://example.org/kalah/#/open?board=1,1,0,1,1,0&id=a_-';

test.each([
  LINK,
  `  ${LINK}\n`,
  `Your move! ${LINK}. See you`,
  `(${LINK})!?`,
  `<${LINK}>`,
  `“${LINK}”…`,
  `${LINK}。`,
  `${LINK}😀\u200e`,
  LINK.replace('&', '&amp;'),
])('finds the link in %j', (message) =>
  expect(addressOf(findLink(message))).toBe('#/open?board=1,1,0,1,1,0&id=a_-'),
);

test('finds a position, an empty link, and nothing where there is none', () => {
  expect(addressOf(findLink('#/analyse?moves=1,'))).toBe('#/analyse?moves=1');
  expect(findLink('#/open?').query).toBe('');
  expect(findLink('https://example.org/#/play')).toBeNull();
});
