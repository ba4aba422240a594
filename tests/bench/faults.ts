import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { report } from './report';

/** By file under src/game: the right code, and a fault to plant in its place. */
const FAULTS = {
  move: [
    ['if (cell === skipped) continue;', ''],
    ['cells[last]! > 1', 'cells[last]! > 2'],
    ['cells[last] !== 1', 'cells[last]! > 2'],
    ['seatOfCell(cells, last) !== mover ||', ''],
    ['last)]! > 0', 'last)]! > 1'],
    ['last !== store && captures', 'captures'],
    ['else if (last === store)', 'if (last === store)'],
    ['pit >= pitCount(cells)', 'pit > pitCount(cells)'],
    ['!Number.isInteger(pit) ||', ''],
    ["'sweep', filled, storeOf(cells, seat)", "'sweep', filled, storeOf(cells, other(seat))"],
  ],
  position: [
    ['cells.length - 2 - cell', 'cells.length - 3 - cell'],
    ['0) || isRowEmpty', '0) && isRowEmpty'],
    ['> LIMITS.stones', '>= LIMITS.stones'],
    ['a.turn === b.turn &&', ''],
  ],
  timeline: [
    ['position.turn === 1 &&', ''],
    ['steps.every(', 'steps.some('],
    ['swapped ? other(player) : player', 'player'],
    ['>= LIMITS.moves', '> LIMITS.moves'],
  ],
  outcome: [
    ['other(resigned)', 'resigned'],
    ['score[0] > score[1]', 'score[0] < score[1]'],
  ],
  link: [
    ['Number(text) <= max', 'Number(text) <= max + 1'],
    ['Number(text) >= min', 'Number(text) >= 0'],
    ['/^[01]$/', '/^[01]/'],
    ["given !== ''", 'true'],
    ['second !== undefined', 'false'],
    ['other(computerSeat)', 'computerSeat'],
    ['checked.ok ? accept(link) : checked', 'accept(link)'],
  ],
  record: [
    ['rules.pie && start.turn !== 0', 'false'],
    ['> LIMITS.name', '>= LIMITS.name'],
    ['resigned !== null && isOver', 'false && isOver'],
  ],
  merge: [
    ["'SN'[resigned]", "'S'"],
    ['a.rules.rule === b.rules.rule &&', ''],
    ['a.rules.pie === b.rules.pie &&', ''],
    ['b.theirs.length - a.theirs.length', 'a.theirs.length - b.theirs.length'],
    ['history.startsWith(theirs)', 'history.length > theirs.length'],
    ['theirs.startsWith(history)', 'theirs.length > history.length'],
    ['sameId.length > 0', 'rivals.length > 0'],
    ["undone: '',", ''],
  ],
};

export default function () {
  const copy = mkdtempSync(`${tmpdir()}/kalah-faults-`);
  for (const path of ['src/game', 'tests']) cpSync(path, `${copy}/${path}`, { recursive: true });
  symlinkSync(resolve('node_modules'), `${copy}/node_modules`);
  const passes = () =>
    spawnSync(
      'npx',
      ['vitest', 'run', 'tests/unit/game', '--bail=1', '--no-isolate', '--maxWorkers=1'],
      { cwd: copy },
    ).status === 0;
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
