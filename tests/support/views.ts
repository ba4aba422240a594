import MessageFormat from '@messageformat/core';
import { readPart } from '../../scripts/catalogue';
import { WHOLE_GAME } from './games';

const GAME = '#/open?south=Ann&north=Bo&moves=3641651262';
const FINISHED = `#/open?${WHOLE_GAME}&south=Ann&north=Bo`;
const UNSENT = '#/open?side=0&moves=2&north=Bo';
const WON = `#/open?${WHOLE_GAME}&computer=0:2`;
const CLAIM = 'button common/claim';
const MENU = 'button core/menu';
const MORE = 'button library/card.more';
const MOMENTS = 'link common/review';
const FULL = 'link review/full-review';
const SOLVED = '#/solve?board=2,0,1,2,2,0,31,0,3,3,1,0,2,25';
const INVITED = '#/open?side=1&moves=2&south=Ann';
const TOGETHER = 'text core/home.together';
const CHANGE = 'button core/change';
const ADD_ANN = ['textbox people/name', 'type Ann', 'button common/add'];
const EDIT_ANN = [FINISHED, CLAIM, '#/people', 'button people/edit'];
const ANNS_RECORDS = ['#/people', 'button Ann', '#/games/records'];
const AS_CHILD = [
  '#/people',
  'button people/add.title',
  'text people/child.line',
  ...ADD_ANN,
  'button Ann',
];
/** Enough even games for a rating, the last of them a first win over its opponent. */
const CAREER = ['1', 'cherry', '2', 'pumpkin', '3', 'dandelion', 'clover'].flatMap((id, game) => [
  `#/open?computer=1:${id}&moves=3&resigned=${game === 2 || game === 4 ? 0 : 1}&id=c${game}`,
  'button common/claim',
]);
const ANN_RESIGNS = [MENU, 'button menu/resign', 'button menu/resign.player'];

/**
 * Every screen and dialog: its name, the steps that lead to it, and its sign. A step is an address, text
 * to type, a selector to wait for, or a role and a name or a key of the catalogue.
 * A sign is a key, or else a selector.
 */
export const VIEWS = [
  ['first visit', ['#/'], 'core/home.together'],
  ['first game', ['#/', 'button core/screen.play'], '[data-state=waiting]'],
  [
    'home with games waiting',
    [
      '#/',
      'button core/screen.play',
      'see [data-state=waiting]',
      'key 2',
      'see .last',
      INVITED,
      UNSENT,
      '#/home',
    ],
    '.home li:nth-child(3)',
  ],
  [
    'people',
    [INVITED, '#/people', 'button people/add.title', 'button common/add'],
    'people/friends',
  ],
  ['add a person', ['#/people', 'button people/add.title'], 'people/name'],
  ['edit a person', EDIT_ANN, 'people/remove'],
  ['join two people', [...EDIT_ANN, 'button people/join'], 'people/join.line'],
  ['opponents', [WON, CLAIM, '#/home', 'link core/change'], 'opponents/mark.legend'],
  ['home with a rating', [...CAREER, '#/home', 'see [data-rating]'], '.collection'],
  ['rated result', CAREER, '.prize svg'],
  ['rating chart', [...CAREER, '#/games/records'], 'opponents/rating.chart'],
  [
    'a child’s home',
    [...AS_CHILD, WON, CLAIM, '#/home', 'see .collection'],
    'core/home.learn.line',
  ],
  ['a child’s result', [...AS_CHILD, WON, CLAIM], 'menu/play-again'],
  ['a child’s lesson', [...AS_CHILD, '#/learn/lessons/again'], '.pointing'],
  ['terms', ['#/opponents', CHANGE], 'setup/head-start'],
  ['custom rules', ['#/opponents', CHANGE, 'radio setup/preset.custom'], 'menu/ask.ends'],
  ['together', [FINISHED, CLAIM, '#/home', TOGETHER], 'setup/edge.far'],
  ['a friend', [INVITED, '#/home', 'text core/home.friend'], 'setup/new-game.who'],
  [
    'match result face to face',
    [
      '#/settings',
      'text menu/setting.faceToFace.line',
      '#/home',
      TOGETHER,
      'button common/add',
      ...ADD_ANN,
      CHANGE,
      'radio setup/match.best-of',
      'button common/new-game.start',
      ...ANN_RESIGNS,
      'button menu/next.game',
      ...ANN_RESIGNS,
    ],
    '.isMatch.faceToFace',
  ],
  ['slate', ['#/settings', 'radio settings/set.slate', WON, CLAIM], 'menu/rematch'],
  ['high contrast', ['#/settings', 'radio settings/set.contrast', GAME], '[data-state=waiting]'],
  ['hint', [GAME, 'button core/hint'], '.badge'],
  ['board', [GAME], '[data-state=waiting]'],
  ['swap on offer', ['#/open?pie=1&moves=2'], 'core/swap'],
  ['result', [FINISHED], 'menu/rematch'],
  ['menu', [GAME, MENU], 'menu/resign'],
  ['resign', [GAME, MENU, 'button menu/resign'], 'menu/resign.keep'],
  ['how to play', [GAME, MENU, 'button menu/how-to-play'], 'menu/help.got-it'],
  ['bad link', ['#/open?moves=11'], '[role=alert]'],
  ['share', [GAME, MENU, 'button common/share'], 'share/share.copy'],
  ['invitation', [INVITED], '.near input'],
  [
    'live invitation',
    [`${INVITED}&match=5-0-0-0-m&unaided=1&id=x&live=${'A'.repeat(22)}`],
    '[data-join]',
  ],
  [
    'club rules',
    ['#/home', TOGETHER, CHANGE, 'radio setup/match.best-of', 'text setup/match.rules'],
    'setup/match.points.line',
  ],
  ['clock', [`${GAME}&clock=900-10-0-0&match=5-1-0-1-m&points=1`], '[role=timer]'],
  ['unsent turn', [UNSENT], '[data-link]'],
  ['QR code', [UNSENT, MENU, 'button share/send.other-ways'], 'share/share.copy'],
  [
    'fork',
    [`${UNSENT}&id=x`, '#/open?side=0&moves=3&id=x', 'button faults/link.compare'],
    'library/versions.keep',
  ],
  ['paste', ['#/games', 'button common/open-link', 'button share/paste.open'], '[role=alert]'],
  [
    'text preview',
    [
      '#/games',
      'button common/open-link',
      'type Final\n1. 3-6 2-1\n1-0',
      'button share/paste.open',
    ],
    'share/paste.aside',
  ],
  ['empty library', ['#/games'], 'library/library.empty'],
  ['library', [FINISHED, UNSENT, GAME, '#/games'], 'library/tag.send'],
  ['game options', [FINISHED, '#/games', MORE], 'library/delete'],
  [
    'replay',
    [FINISHED, '#/games', MORE, 'button library/replay', 'button common/next'],
    '[aria-current=step]',
  ],
  ['records', [FINISHED, CLAIM, ...ANNS_RECORDS], 'library/figure.draws'],
  ['backup', ['#/games/backup'], 'library/backup.csv'],
  ['a moment', [WON, MOMENTS], '[data-mark]'],
  [
    'a moment told',
    [
      FINISHED,
      MOMENTS,
      'see [data-mark]',
      'until [data-mark=wrong]',
      'button review/card.show',
      'button review/again.skip',
    ],
    '[data-mark=right]',
  ],
  ['review', [FINISHED, MOMENTS, FULL], 'review/watch.reply'],
  [
    'try again',
    [FINISHED, MOMENTS, FULL, 'button review/again.as', 'button coach/exercise.answer'],
    '.badge',
  ],
  ['accuracy', [FINISHED, CLAIM, ...ANNS_RECORDS], 'library/weakest.lesson'],
  ['best move’s keypad', ['#/solve', 'see .keys', 'key 4', 'key 5', 'key 3'], 'solve/alike'],
  ['best move’s options', ['#/solve', 'button solve/options'], 'solve/paste'],
  ['best move', [SOLVED], '[data-best]'],
  [
    'analysis',
    ['#/analyse?moves=3641651262&south=Ann&north=Bo', 'text study/moves.others'],
    '.legend',
  ],
  ['proven analysis', ['#/analyse?board=2,0,1,2,2,0,31,0,3,3,1,0,2,25'], '[data-proven=true]'],
  [
    'variation',
    ['#/analyse?moves=23', 'button common/back', 'key 4', 'button study/comment'],
    'textarea',
  ],
  ['openings', ['#/analyse?', 'text study/tab.openings'], 'study/openings.value'],
  ['study menu', [GAME, '#/analyse?', MENU], 'study/analyse.own'],
  ['question before help', [GAME, '#/analyse'], 'study/help.question'],
  ['editor', ['#/analyse', MENU, 'button study/analyse.edit'], 'solve/alike'],
  ['play it out', ['#/analyse', MENU, 'button study/analyse.play-out'], 'study/play-out.side'],
  ['lessons', ['#/learn'], 'learn/lessons.beyond'],
  ['lesson', ['#/learn/lessons/capturing'], 'learn/capturing.1.prompt'],
  ['puzzles', ['#/learn/puzzles'], 'learn/theme.hold'],
  ['puzzle', ['#/learn/puzzles', 'link learn/daily.solve'], '.coach'],
  ['settings', ['#/settings'], 'settings/look'],
].map(([name, steps, sign]) => ({ name, steps, sign }));

/** A message as a pattern, whatever direction marks the build has put round its name or number. */
function wordsOf(language, id) {
  const [part, key] = id.split('/');
  const text = new MessageFormat(language).compile(readPart(language, part)[key])({
    name: 'Ann',
    count: 3,
  });
  const pattern = text.replace(/[.*+?^$()|[\]]/g, '\\$&').replace(/\s+/g, '\\s+');
  return pattern.replace(/Ann|3/g, '\\u2068?$&\\u2069?');
}

/** Not by the mouse, since two quick clicks on one spot would be taken for a double tap. */
async function activate(control) {
  await control.click({ trial: true });
  await control.evaluate((element) => (element.focus(), element.click()));
}

export async function reach(page, url, { steps, sign }, language = 'en') {
  for (const step of steps) {
    const [role, id] = step.split(' ');
    if (step.startsWith('#')) await page.goto(url + step);
    else if (role === 'type') await page.keyboard.insertText(step.slice('type '.length));
    else if (role === 'see') await page.locator(id).first().waitFor();
    else if (role === 'until') {
      while ((await page.locator(id).count()) === 0)
        await page.locator('.tools .primary').press('Enter');
    } else if (role === 'key') await page.keyboard.press(id);
    else {
      const name = new RegExp(`^\\s*${id.includes('/') ? wordsOf(language, id) : id}\\s*$`);
      const control = role === 'text' ? page.getByText(name) : page.getByRole(role, { name });
      await activate(control.first());
    }
    if (step.startsWith('#/open')) await page.waitForURL('**/#/play');
  }
  const found = sign.includes('/')
    ? page.getByText(new RegExp(wordsOf(language, sign)))
    : page.locator(sign);
  await found.filter({ visible: true }).first().waitFor();
}
