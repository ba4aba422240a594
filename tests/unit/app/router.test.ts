import { expect, test } from 'vitest';
import { addressOf, parseRoute } from '../../../src/app/router.svelte';

test.each([
  ['#/play', { screen: 'play' }],
  ['#/open?moves=1', { screen: 'open', query: 'moves=1' }],
  ['#/games', { screen: 'games' }],
  ['#/games/records', { screen: 'games', tab: 'records' }],
  ['#/games/backup', { screen: 'games', tab: 'backup' }],
  ['#/games/k', { screen: 'replay', key: 'k' }],
  ['#/games/k/review', { screen: 'review', key: 'k' }],
  ['#/games/k/review/0', { screen: 'review', key: 'k', part: '0' }],
  ['#/games/k/review/full', { screen: 'review', key: 'k', part: 'full' }],
  ['#/solve?turn=1', { screen: 'solve', query: 'turn=1' }],
  ['#/analyse', { screen: 'analyse' }],
  ['#/analyse?', { screen: 'analyse', query: '' }],
  ['#/learn', { screen: 'learn' }],
  ['#/learn/lessons/laps', { screen: 'learn', lesson: 'laps' }],
  ['#/learn/puzzles', { screen: 'puzzles' }],
  ['#/learn/puzzles/x1', { screen: 'puzzles', id: 'x1' }],
  ['#/settings', { screen: 'settings' }],
])('%s is read and written', (hash, route) => {
  expect(parseRoute(hash)).toEqual(route);
  expect(addressOf(route)).toBe(hash);
});

test.each([
  ['', '#/start'],
  ['#/nowhere', '#/start'],
  ['#games//records/', '#/games/records'],
  ['#/open', '#/open?'],
])('“%s” leads to %s', (hash, address) => expect(addressOf(parseRoute(hash))).toBe(address));
