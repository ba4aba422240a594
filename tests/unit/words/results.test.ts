import { expect, test } from 'vitest';
import { outcomeOf } from '../../../src/game/timeline';
import { writeResultsCsv } from '../../../src/words/csv';
import { describeStanding } from '../../../src/words/library';
import { played, recordOf, WHOLE_GAME } from '../../support/games';

const nobody = { find() {} };

function listed(query) {
  const record = recordOf(query, { updatedAt: new Date(2026, 0, 31, 23).getTime() });
  return { record, outcome: outcomeOf(played(query), record.forfeit) };
}

test.each([
  ['moves=1', 'Unfinished, 1–\u20600'],
  [`${WHOLE_GAME}&helped=1`, 'Player 2 wins, 29–\u206019 (helped)'],
  ['board=6,6,6,6,6,6,3,6,6,6,6,6,6,0&resigned=1', 'Player 1 wins by resignation (head start)'],
  ['resigned=1', 'Player 1 wins by resignation'],
])('%s stands as “%s”', (query, words) => {
  const { record, outcome } = listed(query);
  expect(describeStanding(record, outcome, nobody)).toBe(words);
});

test('a spreadsheet gets every name as text', () => {
  const games = [`${WHOLE_GAME}&south=a,"b"&north=%3D1%2B1`, 'south=@x&computer=1:2'].map(listed);
  expect(writeResultsCsv(games, nobody).split('\r\n')).toEqual([
    '\ufeffDate,First player,Second player,First score,Second score,Result,Winner,Helped,Rules,Moves,Id,Game',
    `2026-01-31,"a,""b""","'=1+1",19,29,win,"'=1+1",no,"6×4, Always capture",23,"test","1. 4 1 2. 5 3 3. 2-3 2 4. 5-6 4 5. 1 5 6. 2 3 7. 4 4 8. 3 2 9. 4 1 10. 5 2 11. 6"`,
    `2026-01-31,"'@x","Computer (Chili)",0,0,unfinished,"",no,"Kalah",0,"test",""`,
    '',
  ]);
});

test.each(['a;=1+1', 'a; @x', 'a;"=1', 'a\t-1', 'a\n+1'])(
  '%j stays text when split on any separator',
  (name) => {
    const csv = writeResultsCsv([listed(`south=${encodeURIComponent(name)}`)], nobody);
    expect(csv.split(/[;\t\n]/).filter((cell) => /^[\s"]*[=+\-@]/.test(cell))).toEqual([]);
    expect(csv.replace("'", '')).toContain(name.replace('"', '""'));
  },
);
