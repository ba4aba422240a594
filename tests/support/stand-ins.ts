/*
 * Scripted stand-ins for people. They share no code with the opponents, and sow by rules of their own,
 * which cover the presets. `cells` is always as the mover sees it: own pits, own store, then the other's.
 */

const total = (cells, from, to) => cells.slice(from, to).reduce((a, b) => a + b, 0);

function sow(before, pit, rule) {
  const cells = before.slice();
  const store = cells.length / 2 - 1;
  const isMangala = rule.startsWith('mangala');
  let at = pit;
  do {
    let hand = isMangala && cells[at] > 1 ? cells[at] - 1 : cells[at];
    for (cells[at] -= hand; hand > 0; hand--) cells[(at = (at + 1) % (cells.length - 1))]++;
  } while (rule === 'avalanche' && at !== store && cells[at] > 1);

  const take = (cell) => ([cells[store], cells[cell]] = [cells[store] + cells[cell], 0]);
  const facing = 2 * store - at;
  if (at < store && cells[at] === 1 && rule !== 'avalanche') {
    if (cells[facing] > 0 || rule === 'capture-always') [at, facing].forEach(take);
  } else if (isMangala && at > store && cells[at] % 2 === 0) take(at);

  const [own, other] = [total(cells, 0, store), total(cells, store + 1, -1)];
  const over = own === 0 || other === 0;
  const swept = over ? (own - other) * (isMangala ? -1 : 1) : 0;
  return { cells, over, again: at === store, lead: cells[store] - cells.at(-1) + swept };
}

const turnedRound = (cells) => [
  ...cells.slice(cells.length / 2),
  ...cells.slice(0, cells.length / 2),
];

function pitsOf(cells) {
  const pits = [];
  for (let pit = cells.length / 2 - 2; pit >= 0; pit--) if (cells[pit] > 0) pits.push(pit);
  return pits;
}

/** The lead that a move brings within `turns` turns. Nobody counts more than `chain` extra moves in one. */
function foresee(
  cells,
  pit,
  rule,
  turns,
  chain,
  extra = chain,
  alpha = -Infinity,
  beta = Infinity,
) {
  const next = sow(cells, pit, rule);
  const goesOn = next.again ? extra > 0 : turns > 1;
  if (next.over || !goesOn) return next.lead + (next.again && !next.over ? 1 : 0);
  const board = next.again ? next.cells : turnedRound(next.cells);
  const [low, high] = next.again ? [alpha, beta] : [-beta, -alpha];
  const [left, spare] = next.again ? [turns, extra - 1] : [turns - 1, chain];
  let best = -Infinity;
  for (const reply of pitsOf(board)) {
    const value = foresee(board, reply, rule, left, chain, spare, Math.max(low, best), high);
    if ((best = Math.max(best, value)) >= high) break;
  }
  return next.again ? best : -best;
}

/** Looks so many turns ahead, but taps any pit with the chance `slips`. */
const standIn = (name, { turns, chain, slips }) => ({
  name,
  choose({ cells: seen, turn }, rule, random) {
    const cells = turn === 0 ? [...seen] : turnedRound(seen);
    const pits = pitsOf(cells);
    if (random() < slips) return pits[Math.floor(random() * pits.length)];
    const values = pits.map((pit) => foresee(cells, pit, rule, turns, chain) + random() / 2);
    return pits[values.indexOf(Math.max(...values))];
  },
});

/** The weakest first. */
export const STAND_INS = [
  standIn('a child, mostly tapping at random', { turns: 1, chain: 0, slips: 0.8 }),
  standIn('a careless novice', { turns: 1, chain: 0, slips: 0.5 }),
  standIn('a greedy novice', { turns: 1, chain: 0, slips: 0.1 }),
  standIn('sees the reply', { turns: 2, chain: 2, slips: 0.12 }),
  standIn('sees three turns', { turns: 3, chain: 2, slips: 0.02 }),
  standIn('sees four turns', { turns: 4, chain: 2, slips: 0 }),
];
