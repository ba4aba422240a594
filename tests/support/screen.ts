import { render, screen } from '@testing-library/svelte';
import userEvent from '@testing-library/user-event';
import { expect, onTestFinished, vi } from 'vitest';
import { Installer } from '../../src/platform/installer.svelte';
import Shell from '../../src/ui/Shell.svelte';
import { settle, testApp } from './fakes';

export const user = userEvent.setup();

/** Opens the whole app at an address. Links that are clicked lead where they would in a browser. */
export async function openApp(hash = '', overrides = {}) {
  const context = testApp(overrides);
  const { app } = context;
  history.replaceState(null, '', hash || '#');
  const follow = () => app.visit(location.hash);
  addEventListener('hashchange', follow);
  onTestFinished(() => removeEventListener('hashchange', follow));
  await app.start(null);
  await app.visit(hash);
  render(Shell, { app, installer: new Installer() });
  await settle();
  return context;
}

const SLOW = { timeout: 20_000 };

export const board = () => document.querySelector('[data-board]');
export const cell = (index) => document.querySelector(`[data-cell="${index}"]`);
export const counts = () =>
  [...document.querySelectorAll('[data-cell]')].map(({ dataset }) => dataset.count).join();
export const caption = () => document.querySelector('.caption [role=status]').textContent;

export const find = (role, name) => screen.findByRole(role, { name }, SLOW);
export const findText = (text) => screen.findByText(text, {}, SLOW);
export const press = async (name, role = 'button') => user.click(await find(role, name));
export const eventually = (check) => vi.waitFor(check, SLOW);
export const boardIs = (state) => eventually(() => expect(board().dataset.state).toBe(state));
