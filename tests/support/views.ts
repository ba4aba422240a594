import { WHOLE_GAME } from './games';
import { button } from './page';

const GAME = '#/open?south=Ann&north=Bo&moves=3641651262';

/** Every screen and dialog: its name, the addresses and buttons that lead to it, and its sign. */
export const VIEWS = [
  ['new game', ['#/'], 'Start game'],
  ['custom rules', ['#/', 'radio:Custom'], 'Pie rule'],
  ['computer options', ['#/', 'radio:Computer'], 'You move'],
  ['hint', [GAME, 'Hint'], /^Pit \d [a-z]/],
  ['board', [GAME], 'Bo sowed pit 2.'],
  ['swap on offer', ['#/open?pie=1&moves=2'], 'Swap sides'],
  ['result', [`#/open?${WHOLE_GAME}`], 'Rematch'],
  ['menu', [GAME, 'Menu'], 'Resign'],
  ['resign', [GAME, 'Menu', 'Resign'], 'Keep playing'],
  ['how to play', [GAME, 'How to play'], 'Got it'],
  ['bad link', ['#/open?moves=11'], 'cannot be opened'],
  ['settings', ['#/settings'], 'Look and sound'],
];

export async function reach(page, url, steps, sign) {
  for (const step of steps) {
    const [, role, name] = /^(\w+):(.*)/.exec(step) ?? [];
    if (step.startsWith('#')) await page.goto(url + step);
    else if (role) await page.getByRole(role, { name }).first().click();
    else await button(page, step).click();
    if (step.startsWith('#/open')) await page.locator('[data-board]').waitFor();
  }
  await page.getByText(sign).first().waitFor();
}
