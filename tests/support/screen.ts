import { render, screen } from '@testing-library/svelte';
import userEvent from '@testing-library/user-event';
import { expect, onTestFinished, vi } from 'vitest';
import { browserHistory } from '../../src/platform/history';
import Shell from '../../src/Shell.svelte';
import { settle, testApp } from './fakes';

export const user = userEvent.setup();

const pageHistory = browserHistory();

/** Opens the whole app at an address. Links that are clicked lead where they would in a browser. */
export async function openApp(hash = '', overrides = {}) {
  const context = testApp({ history: { ...pageHistory, reload: vi.fn() }, ...overrides });
  const { app } = context;
  addEventListener('hashchange', app.visit);
  onTestFinished(() => removeEventListener('hashchange', app.visit));
  await app.load();
  await context.visit(hash || '#');
  render(Shell, { app });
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

export async function openFullReview() {
  await press('Review', 'link');
  await press('Full review', 'link');
}

export async function fromMenu(name) {
  await press('Menu');
  await press(name);
}
