import { cleanup, screen } from '@testing-library/svelte';
import { expect, test, vi } from 'vitest';
import { boardIs, cell, eventually, find, findText, openApp, press, user } from '../support/screen';

test('choices apply at once and persist', async () => {
  const { storage } = await openApp('#/settings');
  for (const choice of ['Dark', 'Fast', 'On', 'Slate']) await press(choice, 'radio');
  await press(/Face to face/, 'checkbox');
  expect({ ...document.documentElement.dataset }).toEqual({
    theme: 'dark',
    motion: 'true',
    set: 'slate',
  });
  cleanup();
  const { preferences } = await openApp('#/settings', { storage });
  expect((await find('radio', 'Dark')).checked).toBe(true);
  expect(preferences.values).toMatchObject({ speed: 'fast', faceToFace: true });
});

test('sound can be turned off', async () => {
  const { heard, visit } = await openApp('#/open?');
  await user.click(cell(0));
  await visit('#/settings');
  await press(/^Sound/, 'checkbox');
  await visit('#/play');
  await boardIs('waiting');
  await user.click(cell(1));
  expect([cell(1).dataset.count, heard]).toEqual(['0', ['drop']]);
});

test('a choice that cannot be saved says so', async () => {
  const { storage } = await openApp('#/settings');
  storage.fault = 'UnknownError';
  await press('Dark', 'radio');
  expect(await findText(/could not be saved/)).toBeTruthy();
});

test('on iOS, installing is not offered without saying that games stay behind', async () => {
  vi.stubGlobal('isSecureContext', true);
  vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue('iPhone');
  await openApp('#/settings');
  expect((await findText(/Add to Home Screen/)).textContent).toMatch(/do not come along.*Back up/);
  expect(screen.queryByText(/Installing the app helps/)).toBeNull();
});

test('a chosen language is spoken at once, and is kept', async () => {
  const { storage } = await openApp('#/settings');
  await user.selectOptions(await find('combobox', 'Language'), 'العربية');
  await eventually(() =>
    expect([document.documentElement.lang, document.dir]).toEqual(['ar', 'rtl']),
  );
  expect(screen.queryByText('Settings')).toBeNull();
  expect((await storage.get('settings')).language).toBe('ar');
  await user.selectOptions(screen.getByRole('combobox'), 'English');
  await find('heading', 'Settings');
});
