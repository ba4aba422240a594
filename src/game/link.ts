import { computer, COMPUTER_NAME, DEFAULT_NAMES, isComputer, person, type Player } from './player';
import { evenStart, other, pitCount, samePosition, SEATS, type Seat } from './position';
import { checkGame, ID_PATTERN, type Game } from './record';
import { accept, refuse, type Result } from './result';
import { DEFAULT_RULES, LEVELS, PITS, RULES, STONES, type Rule } from './rules';

export interface Link extends Game {
  readonly id: string | null;
}

const NAME_PARAMETERS = ['south', 'north'] as const;

const digitsIn = ({ min, max }: { min: number; max: number }) => ({
  test: (text: string) => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max,
  expected: `a whole number from ${min} to ${max}`,
});
const matching = (pattern: RegExp, expected: string) => ({
  test: (text: string) => pattern.test(text),
  expected,
});
const zeroOrOne = matching(/^[01]$/, '0 or 1');
/** Moves and names are checked with the game, which can say more about what is wrong. */
const anyText = matching(/^/, 'text');

const PARAMETERS = {
  pits: digitsIn(PITS),
  stones: digitsIn(STONES),
  rule: matching(new RegExp(`^(${RULES.join('|')})$`), `one of ${RULES.join(', ')}`),
  pie: zeroOrOne,
  board: {
    test: (text: string) => text.split(',').every((count) => /^\d+$/.test(count)),
    expected: 'whole numbers separated by commas',
  },
  turn: zeroOrOne,
  moves: anyText,
  south: anyText,
  north: anyText,
  computer: matching(
    new RegExp(`^[01]:[${LEVELS.min}-${LEVELS.max}]$`),
    `a seat and a level from ${LEVELS.min} to ${LEVELS.max}, such as 1:3`,
  ),
  side: zeroOrOne,
  resigned: zeroOrOne,
  helped: matching(/^(0|1|01)$/, '0, 1 or 01'),
  id: matching(ID_PATTERN, '1 to 64 letters, digits, _ or -'),
};

type Values = Partial<Record<keyof typeof PARAMETERS, string>>;

function readValues(query: string): Result<Values> {
  const parameters = new URLSearchParams(query);
  const values: Record<string, string> = {};
  for (const [name, { test, expected }] of Object.entries(PARAMETERS)) {
    const [text, second] = new Set(parameters.getAll(name).filter((given) => given !== ''));
    if (text === undefined) continue;
    if (second !== undefined) return refuse('at-odds', `“${name}” is given two different values.`);
    if (!test(text)) {
      const shown = text.length > 24 ? `${text.slice(0, 24)}…` : text;
      return refuse('malformed', `“${name}” must be ${expected}, not “${shown}”.`);
    }
    values[name] = text;
  }
  return accept(values);
}

const seatFrom = (text: string | undefined): Seat | null =>
  text === undefined ? null : (Number(text[0]) as Seat);

/** Reads the part of a link after `?`. Anything wrong refuses it whole. */
export function parseLink(query: string): Result<Link> {
  const read = readValues(query);
  if (!read.ok) return read;
  const values = read.value;

  const board = values.board?.split(',').map(Number);
  const rules = {
    pits: Number(values.pits ?? (board ? pitCount(board) : DEFAULT_RULES.pits)),
    stones: Number(values.stones ?? DEFAULT_RULES.stones),
    rule: (values.rule ?? DEFAULT_RULES.rule) as Rule,
    pie: values.pie === '1',
  };
  const computerSeat = seatFrom(values.computer);
  const side = seatFrom(values.side);
  const playerIn = (seat: Seat): Player => {
    const name = values[NAME_PARAMETERS[seat]] ?? '';
    if (seat === computerSeat) return computer(Number(values.computer!.at(-1)), name);
    return { ...person(name, seat), helped: values.helped?.includes(String(seat)) ?? false };
  };
  const link: Link = {
    id: values.id ?? null,
    rules,
    start: { cells: board ?? evenStart(rules).cells, turn: seatFrom(values.turn) ?? 0 },
    players: [playerIn(0), playerIn(1)],
    near: side ?? (computerSeat === null ? 0 : other(computerSeat)),
    remote: side !== null && computerSeat === null,
    moves: values.moves ?? '',
    resigned: seatFrom(values.resigned),
  };
  const checked = checkGame(link);
  return checked.ok ? accept(link) : checked;
}

/** Writes the part of a link after `?`, leaving out defaults. */
export function writeLink({
  id,
  rules,
  start,
  players,
  near,
  remote,
  moves,
  resigned,
}: Link): string {
  const values: Values = {};
  if (rules.pits !== DEFAULT_RULES.pits) values.pits = String(rules.pits);
  if (rules.stones !== DEFAULT_RULES.stones) values.stones = String(rules.stones);
  if (rules.rule !== DEFAULT_RULES.rule) values.rule = rules.rule;
  if (rules.pie) values.pie = '1';
  if (!samePosition({ ...start, turn: 0 }, evenStart(rules))) values.board = start.cells.join(',');
  if (start.turn === 1) values.turn = '1';
  for (const seat of SEATS) {
    const player = players[seat];
    const usualName = isComputer(player) ? COMPUTER_NAME : DEFAULT_NAMES[seat];
    if (player.name !== usualName) values[NAME_PARAMETERS[seat]] = player.name;
    if (isComputer(player)) values.computer = `${seat}:${player.level}`;
    if (player.helped) values.helped = (values.helped ?? '') + seat;
  }
  if (remote) values.side = String(near);
  if (moves !== '') values.moves = moves;
  if (resigned !== null) values.resigned = String(resigned);
  // Last, so that a shared link never ends in a name's punctuation.
  if (id !== null) values.id = id;
  return String(new URLSearchParams(values)).replaceAll('%2C', ',').replaceAll('%3A', ':');
}
