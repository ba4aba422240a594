import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { readShelf } from '../../src/storage/library';
import { indexedDbStorage } from '../../src/storage/indexed-db';
import { boardIs, findText, press } from '../support/screen';

vi.mock('virtual:pwa-register', () => ({ registerSW: vi.fn() }));

test('the page opens its link into IndexedDB, and says so when no worker can start', async () => {
  location.hash = '#/open?moves=12';
  await import('../../src/main');
  await boardIs('waiting');
  expect(location.hash).toBe('#/play');
  expect((await readShelf(indexedDbStorage())).games).toMatchObject([{ record: { moves: '12' } }]);
  await press('Hint');
  await findText(/The computer has stopped/);
});
