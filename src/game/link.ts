import { isComputer, LEVELS, opponentOf, PLAYERS, profile, type Player } from './player';
import { evenStart, pitCount, PITS } from './position';
import { checkGame, ID_PATTERN, type Game, type GameFault } from './record';
import { accept, refuse, type Result, type Values } from './result';
import { DEFAULT_RULES, originOf, STONES } from './rules';
import { unseal } from './seal';
import { MAX_MOVES } from './timeline';
import { findVariant, OPTIONS, SOWINGS } from './variant';

export interface Link extends Game {
  readonly id: string | null;
  /** The record's `sent`, on a link to its owner's other device. A friend's link has none. */
  readonly told?: number;
}

type Form = 'range' | 'rule' | 'flag' | 'board' | 'computer' | 'helped' | 'id';
export type LinkFault = GameFault | 'link.twice' | 'link.damaged' | `link.${Form}`;

const NAME_PARAMETERS = ['south', 'north'] as const;

interface Check {
  test(text: string): boolean;
  form: Form;
  values?: Values;
}

const within = (range: { min: number; max: number }): Check => ({
  test: (text) => /^\d+$/.test(text) && Number(text) >= range.min && Number(text) <= range.max,
  form: 'range',
  values: range,
});
const matching = (pattern: RegExp, form: Form, values?: Values): Check => ({
  test: (text) => pattern.test(text),
  form,
  values,
});
const zeroOrOne = matching(/^[01]$/, 'flag');

/** What a refused rule's message lists. */
export const RULE_WORDS = { sowings: SOWINGS.join(', '), options: OPTIONS.join(', ') };

/** Moves and names are checked with the game, which can say more about what is wrong. */
const PARAMETERS = {
  pits: within(PITS),
  stones: within(STONES),
  rule: { test: (text) => !!findVariant(text), form: 'rule', values: RULE_WORDS },
  pie: zeroOrOne,
  board: { test: (text) => text.split(',').every((count) => /^\d+$/.test(count)), form: 'board' },
  turn: zeroOrOne,
  moves: null,
  south: null,
  north: null,
  computer: matching(new RegExp(`^[01]:[${LEVELS.min}-${LEVELS.max}]$`), 'computer', LEVELS),
  side: zeroOrOne,
  resigned: zeroOrOne,
  helped: matching(/^(0|1|01)$/, 'helped'),
  sent: within({ min: 0, max: MAX_MOVES + 2 }),
  id: matching(ID_PATTERN, 'id'),
} satisfies Record<string, Check | null>;

type Parameters = Partial<Record<keyof typeof PARAMETERS, string>>;

function readParameters(query: string): Result<Parameters, LinkFault> {
  const whole = unseal(query);
  if (!whole.ok) return whole;
  const given = new URLSearchParams(whole.value);
  const parameters: Record<string, string> = {};
  for (const [name, check] of Object.entries<Check | null>(PARAMETERS)) {
    const [text, second] = new Set(given.getAll(name).filter((each) => each !== ''));
    if (text === undefined) continue;
    if (second !== undefined) return refuse('link.twice', { name });
    if (check && !check.test(text)) {
      const shown = text.length > 24 ? `${text.slice(0, 24)}…` : text;
      return refuse(`link.${check.form}`, { ...check.values, name, text: shown });
    }
    parameters[name] = text;
  }
  return accept(parameters);
}

const playerFrom = (text: string | undefined): Player | null =>
  text === undefined ? null : Number(text[0]);

/** Reads the part of a link after `?`. Anything wrong refuses it whole. */
export function parseLink(query: string): Result<Link, LinkFault> {
  const read = readParameters(query);
  if (!read.ok) return read;
  const given = read.value;

  const board = given.board?.split(',').map(Number);
  const rules = {
    pits: Number(given.pits ?? (board ? pitCount(board) : DEFAULT_RULES.pits)),
    stones: Number(given.stones ?? DEFAULT_RULES.stones),
    rule: findVariant(given.rule)?.name ?? DEFAULT_RULES.rule,
    pie: given.pie === '1',
  };
  const computer = playerFrom(given.computer);
  const side = playerFrom(given.side);
  const profileOf = (player: Player) => {
    const name = given[NAME_PARAMETERS[player]] ?? '';
    if (player === computer) return profile(name, Number(given.computer!.at(-1)));
    return { ...profile(name), helped: given.helped?.includes(String(player)) ?? false };
  };
  const link: Link = {
    id: given.id ?? null,
    rules,
    start: { cells: board ?? evenStart(rules).cells, turn: Number(given.turn ?? 0) },
    players: [profileOf(0), profileOf(1)],
    near: side ?? (computer === null ? 0 : opponentOf(computer)),
    remote: side !== null && computer === null,
    moves: given.moves ?? '',
    resigned: playerFrom(given.resigned),
    ...(given.sent && { told: Number(given.sent) }),
  };
  const checked = checkGame(link);
  return checked.ok ? accept(link) : checked;
}

/** Writes the part of a link after `?`, leaving out defaults. */
export function writeLink(link: Link): string {
  const { id, rules, start, players, near, remote, moves, resigned, told } = link;
  const written: Parameters = {};
  if (rules.pits !== DEFAULT_RULES.pits) written.pits = String(rules.pits);
  if (rules.stones !== DEFAULT_RULES.stones) written.stones = String(rules.stones);
  if (rules.rule !== DEFAULT_RULES.rule) written.rule = rules.rule;
  if (rules.pie) written.pie = '1';
  if (originOf(rules, start) !== 'even') written.board = start.cells.join(',');
  if (start.turn === 1) written.turn = '1';
  for (const player of PLAYERS) {
    const { name, level, helped } = players[player];
    if (name !== null) written[NAME_PARAMETERS[player]] = name;
    if (isComputer(players[player])) written.computer = `${player}:${level}`;
    if (helped) written.helped = (written.helped ?? '') + player;
  }
  if (remote) written.side = String(near);
  if (moves !== '') written.moves = moves;
  if (resigned !== null) written.resigned = String(resigned);
  if (told !== undefined) written.sent = String(told);
  // Last, so that a shared link never ends in a name's punctuation.
  if (id !== null) written.id = id;
  return String(new URLSearchParams(written)).replaceAll('%2C', ',').replaceAll('%3A', ':');
}
