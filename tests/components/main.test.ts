import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { indexedDbStorage } from '../../src/storage/indexed-db';
import { storedMoves } from '../support/fakes';
import { boardIs, findText, press } from '../support/screen';

test('the page opens its link into IndexedDB, and says so when no worker can start', async () => {
  location.hash = '#/open?moves=12';
  await import('../../src/main');
  await boardIs('waiting');
  expect(location.hash).toBe('#/play');
  expect(await storedMoves({ storage: { inner: indexedDbStorage() } })).toEqual(['12']);
  await press('Hint');
  await findText(/The computer has stopped/);
});
