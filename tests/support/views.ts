import { WHOLE_GAME } from './games';
import { button } from './page';

const GAME = '#/open?south=Ann&north=Bo&moves=3641651262';

const FINISHED = `#/open?${WHOLE_GAME}&south=Ann&north=Bo`;
const CLAIM = 'Claim it as my game';

const UNSENT = '#/open?side=0&moves=2&north=Bo';

const WON = `#/open?${WHOLE_GAME}&computer=0:2`;

/** Every screen and dialog: its name, the addresses and buttons that lead to it, and its sign. */
export const VIEWS = [
  ['first visit', ['#/'], 'Play together'],
  [
    'custom rules',
    ['#/', 'Options', 'text:Match and head start', 'radio:Custom'],
    'When does the game end?',
  ],
  ['opponents', [WON, CLAIM, 'New game', 'radio:Computer'], 'Won 1'],
  ['slate', ['#/settings', 'radio:Slate', WON, CLAIM], 'You win!'],
  ['high contrast', ['#/settings', 'radio:High contrast', GAME], 'Bo sowed'],
  ['hint', [GAME, 'Hint'], /^Pit \d [a-z]/],
  ['board', [GAME], 'Bo sowed pit 2.'],
  ['swap on offer', ['#/open?pie=1&moves=2'], 'Swap sides'],
  ['result', [FINISHED], 'Rematch'],
  ['menu', [GAME, 'Menu'], 'Resign'],
  ['resign', [GAME, 'Menu', 'Resign'], 'Keep playing'],
  ['how to play', [GAME, 'How to play'], 'Got it'],
  ['bad link', ['#/open?moves=11'], 'cannot be opened'],
  ['share', [GAME, 'Menu', 'Share'], 'Copy link'],
  ['invitation', ['#/open?side=1&moves=2&south=Ann'], 'Your name'],
  ['unsent turn', [UNSENT], /^Send$/],
  ['QR code', [UNSENT, 'QR code, or my other device'], 'Copy link'],
  ['fork', [`${UNSENT}&id=x`, '#/open?side=0&moves=3&id=x', 'Compare'], 'Keep this one'],
  ['paste a link', ['#/games', 'Open a link or text', 'Open'], 'no Kalah link'],
  ['empty library', ['#/games'], 'No games yet'],
  ['library', [FINISHED, UNSENT, GAME, '#/games'], 'Not sent yet'],
  ['game options', [FINISHED, '#/games', 'More'], 'Delete'],
  ['replay', [FINISHED, '#/games', 'More', 'Replay', 'Next'], 'sowed pit 4'],
  ['records', [FINISHED, CLAIM, '#/games/records'], 'Drawn'],
  ['rename', [FINISHED, CLAIM, '#/games/records', 'Rename Ann'], 'New name'],
  ['backup', ['#/games/backup'], 'Export CSV'],
  ['review', [FINISHED, 'link:Review'], 'Turning point: move'],
  ['try again', [FINISHED, 'link:Review', 'Try again as Ann', 'Answer'], 'The answer is'],
  ['analysis', ['#/analyse?moves=3641651262&south=Ann&north=Bo'], 'Estimates look'],
  ['proven analysis', ['#/analyse?board=2,0,1,2,2,0,31,0,3,3,1,0,2,25'], 'Every value is proven'],
  [
    'variations',
    ['#/analyse?moves=36', 'Back', 'Move 1, Player 1, pit 3', 'Openings', 'Comment'],
    'Neither the book',
  ],
  ['openings', ['#/analyse?', 'Openings'], 'Mark Rawlings'],
  ['study menu', ['#/analyse?', 'Menu'], 'Copy as text'],
  ['editor', ['#/analyse', 'Edit'], 'Even start'],
  ['play it out', ['#/analyse', 'Play out'], 'You take the side'],
  ['lessons', ['#/learn'], 'Playing well'],
  ['lesson', ['#/learn/lessons/capturing'], 'land there'],
  ['puzzles', ['#/learn/puzzles'], 'Holding back'],
  ['puzzle', ['#/learn/puzzles', 'link:Solve it'], 'Only one pit'],
  ['settings', ['#/settings'], 'Look and sound'],
];

export async function reach(page, url, steps, sign) {
  for (const step of steps) {
    const [, role, name] = /^(\w+):(.*)/.exec(step) ?? [];
    if (step.startsWith('#')) await page.goto(url + step);
    else if (role === 'text') await page.getByText(name).click();
    else if (role) await page.getByRole(role, { name }).first().click();
    else await button(page, step).click();
    if (step.startsWith('#/open')) await page.waitForURL('**/#/play');
  }
  await page.getByText(sign).first().waitFor();
}
