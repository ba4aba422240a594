import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { report } from './report';

/** By file under src/game: the right code, and a fault to plant in its place. */
const FAULTS = {
  variant: [
    ['if (cell === skipped) continue;', ''],
    ['cells[landing]! > 1', 'cells[landing]! > 2'],
    ['count === 1 &&', 'count <= 2 &&'],
    ['seatOfCell(cells, landing) !== mover', 'false'],
    ['>= captureFrom', '> captureFrom'],
    ['if (isStore(cells, landing)) return false;', ''],
    ['landing === store && !ends', 'landing === store'],
    ['pit >= pits', 'pit > pits'],
    ['!Number.isInteger(pit) ||', ''],
    ['leftovers > 0 ? seat : otherSeat(seat)', 'seat'],
    ['leftovers === 0 ||', ''],
    ['turkish && hand > 1', 'turkish'],
    ['count % 2 === 0', 'count === 2'],
    ['> sum(cells)', '>= sum(cells)'],
    ['!this.traits.playsOn &&', ''],
  ],
  position: [
    ['cells.length - 2 - cell', 'cells.length - 3 - cell'],
    ['> MAX_STONES', '>= MAX_STONES'],
    ['a.turn === b.turn &&', ''],
  ],
  timeline: [
    ['position.turn === Seat.North &&', ''],
    ['steps.every(', 'steps.some('],
    ['(player === Player.First) === swapped', 'player !== Player.First'],
    ['>= MAX_MOVES', '> MAX_MOVES'],
    ['opponentOf(forfeit.loser)', 'forfeit.loser'],
    ['score[0] > score[1]', 'score[0] < score[1]'],
  ],
  link: [
    ['Number(text) <= range.max', 'Number(text) <= range.max + 1'],
    ['Number(text) >= range.min', 'Number(text) >= 0'],
    ['/^[01]$/', '/^[01]/'],
    ["each !== ''", 'true'],
    ['second !== undefined', 'false'],
    ['opponentOf(machine ?? 1)', '(machine ?? 0)'],
    ['checked.ok ? accept(link) : checked', 'accept(link)'],
  ],
  player: [['> MAX_NAME', '>= MAX_NAME']],
  record: [
    ['rules.pie && start.turn !== 0', 'false'],
    ['timeline.value.over && forfeit', 'false'],
    ["'SN'[forfeit.loser]", "'S'"],
  ],
  arrival: [
    ['a.rules.rule === b.rules.rule &&', ''],
    ['a.rules.pie === b.rules.pie &&', ''],
    ['historyOf(b.record).length - historyOf(a.record).length', '0'],
    ['one.tag !== other.tag', 'false'],
    ["(a.kind === 'study') === (b.kind === 'study') &&", ''],
    ['mayContinue(each)', 'true'],
  ],
  correspondence: [
    ['ownNameOf(friend, people) : named', 'named[player].name : named'],
    ['name: isTaken ? null : name', 'name'],
    ['!isFromAnotherFriend(addressed, saved)', 'true'],
    ['isMyOwn ? opponentOf(side) : side', 'side'],
    ['!isMyOwn && mends', 'mends'],
    ['host.forget(friend.person);', ''],
  ],
  people: [
    ['?? 0) > (mine.changed', '?? 0) >= (mine.changed'],
    ['union(mine.done, theirs.done)', 'theirs.done'],
    ['a.id < b.id ? a : b', 'a'],
    ['union(root.tags, tags)', 'root.tags'],
    ['other.face !== face', 'true'],
  ],
  merge: [
    ['others.startsWith(ours)', 'others.length > ours.length'],
    ['ours.startsWith(others)', 'ours.length > others.length'],
    ['others === shared', 'false'],
    ['ours === shared ||', ''],
    ['mine.helped || theirs.helped', 'mine.helped'],
    ['Math.max(merged.knows, theirs.knows)', 'merged.knows'],
  ],
};

const COPIED = [
  'src',
  'scripts',
  'tests',
  'package.json',
  'tsconfig.json',
  'svelte.config.js',
  'vite.config.ts',
];
/** Playing by link is tested between whole devices. */
const TESTS = ['game', 'features/friends', 'features/distant'].map((each) => `tests/unit/${each}`);

export default function () {
  const copy = mkdtempSync(`${tmpdir()}/kalah-faults-`);
  for (const path of COPIED) cpSync(path, `${copy}/${path}`, { recursive: true });
  symlinkSync(resolve('node_modules'), `${copy}/node_modules`);
  const passes = () =>
    spawnSync('npx', ['vitest', 'run', ...TESTS, '--bail=1', '--no-isolate', '--maxWorkers=1'], {
      cwd: copy,
    }).status === 0;
  if (!passes()) throw new Error('The tests fail with no fault planted.');

  const survivors = [];
  for (const [name, faults] of Object.entries(FAULTS)) {
    const path = `${copy}/src/game/${name}.ts`;
    const source = readFileSync(path, 'utf8');
    for (const [right, wrong] of faults) {
      if (!source.includes(right)) throw new Error(`${name}.ts no longer holds “${right}”.`);
      writeFileSync(path, source.replace(right, wrong));
      if (passes()) survivors.push(`${name}.ts: ${right}`);
    }
    writeFileSync(path, source);
  }
  rmSync(copy, { recursive: true });
  const planted = Object.values(FAULTS).flat().length;
  report(
    'planted faults that fail a test',
    [`${planted - survivors.length} of ${planted}`, ...survivors].join('; '),
    'all',
    survivors.length === 0,
  );
}
