import { MATCH_LENGTHS } from './match';
import { isOpponent, OPPONENTS, type OpponentId } from './opponents';
import {
  computer,
  forBoth,
  guest,
  isComputer,
  nameFrom,
  opponentOf,
  PLAYERS,
  SECRET_PATTERN,
  type Both,
  type Player,
} from './player';
import { evenStart, pitCount, PITS } from './position';
import {
  checkGame,
  ID_PATTERN,
  type Game,
  type GameClock,
  type GameFault,
  type Match,
} from './record';
import { accept, refuse, type Result, type Values } from './result';
import { originOf } from './origin';
import { DEFAULT_RULES, STONES } from './rules';
import { unseal } from './seal';
import { MAX_MOVES, type Timeline } from './timeline';
import { findVariant, OPTIONS, SOWINGS } from './variant';

/** Whom a link to a game between two devices is for. */
export interface Address {
  readonly side: Player;
  /** On a link to its owner's other device, how much the friend knows. A friend's link has none. */
  readonly sent: number | null;
  readonly tags: Both<string | null>;
  /** The secret, if the game can be played live. */
  readonly live: string | null;
}

/** A game as it travels. Its players are guests or the computer, since people stay on their device. */
export interface Link extends Game {
  readonly id: string | null;
  readonly to?: Address;
}

type Form =
  'range' | 'rule' | 'flag' | 'board' | 'computer' | 'helped' | 'id' | 'live' | 'malformed';
export type LinkFault =
  GameFault | 'link.twice' | 'link.damaged' | 'link.needs' | 'link.clash' | `link.${Form}`;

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
  computer: {
    test: (text) => /^[01]:/.test(text) && isOpponent(text.slice(2)),
    form: 'computer',
    values: { ids: OPPONENTS.join(', ') },
  },
  side: zeroOrOne,
  near: zeroOrOne,
  who: matching(/^\w{0,16}-\w{0,16}$/, 'malformed'),
  match: matching(
    new RegExp(String.raw`^[0${MATCH_LENGTHS.join('')}](-\d{1,6}){3}-[\w-]{1,64}$`),
    'malformed',
  ),
  points: zeroOrOne,
  unaided: zeroOrOne,
  clock: matching(/^[1-9]\d{0,4}(-\d{1,5}){3}$/, 'malformed'),
  resigned: zeroOrOne,
  outoftime: zeroOrOne,
  helped: matching(/^(0|1|01)$/, 'helped'),
  sent: within({ min: 0, max: MAX_MOVES + 2 }),
  live: matching(SECRET_PATTERN, 'live'),
  id: matching(ID_PATTERN, 'id'),
} satisfies Record<string, Check | null>;

type Parameters = Partial<Record<keyof typeof PARAMETERS, string>>;

const NEEDS = [
  ['live', 'id'],
  ['live', 'side'],
] as const;
const CLASHES = [
  ['live', 'computer'],
  ['clock', 'side'],
  ['outoftime', 'resigned'],
] as const;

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
  for (const [name, second] of NEEDS)
    if (name in parameters && !(second in parameters))
      return refuse('link.needs', { name, second });
  for (const [name, second] of CLASHES)
    if (name in parameters && second in parameters) return refuse('link.clash', { name, second });
  return accept(parameters);
}

const playerFrom = (text: string | undefined): Player | undefined =>
  text === undefined ? text : Number(text[0]);

function matchFrom(text: string, points: boolean): Match {
  const parts = text.split('-');
  const [bestOf, first, second, draws] = parts.map(Number) as [number, number, number, number];
  const id = parts.slice(4).join('-');
  return { id, bestOf: bestOf || null, wins: [first, second], draws, points };
}

function clockFrom(text: string): GameClock {
  const [initial, increment, ...used] = text.split('-').map((seconds) => Number(seconds) * 1000);
  return { initial: initial!, increment: increment!, used: forBoth((player) => used[player]!) };
}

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
  const [machine, side, loser] = [
    given.computer,
    given.side,
    given.resigned ?? given.outoftime,
  ].map(playerFrom);
  const players = forBoth((player) => {
    const name = nameFrom(given[NAME_PARAMETERS[player]] ?? '');
    if (player === machine) return computer(given.computer!.slice(2) as OpponentId, name);
    return { ...guest(name), helped: given.helped?.includes(String(player)) ?? false };
  });
  const tags = forBoth((player) => given.who?.split('-')[player] || null);
  const sent = given.sent ? Number(given.sent) : null;
  const link: Link = {
    id: given.id ?? null,
    rules,
    start: { cells: board ?? evenStart(rules).cells, turn: Number(given.turn ?? 0) },
    players,
    near: side ?? playerFrom(given.near) ?? opponentOf(machine ?? 1),
    moves: given.moves ?? '',
    forfeit: loser === undefined ? null : { cause: given.resigned ? 'resigned' : 'time', loser },
    match: given.match ? matchFrom(given.match, given.points === '1') : null,
    clock: given.clock ? clockFrom(given.clock) : null,
    unaided: given.unaided === '1',
    ...(side !== undefined &&
      machine === undefined && { to: { side, sent, tags, live: given.live ?? null } }),
  };
  const checked = checkGame(link);
  return checked.ok ? accept(link) : checked;
}

/** Writes the part of a link after `?`, leaving out defaults. */
export function writeLink(link: Link): string {
  const { id, rules, start, players, near, moves, forfeit, match, clock, unaided, to } = link;
  const written: Parameters = {};
  if (rules.pits !== DEFAULT_RULES.pits) written.pits = String(rules.pits);
  if (rules.stones !== DEFAULT_RULES.stones) written.stones = String(rules.stones);
  if (rules.rule !== DEFAULT_RULES.rule) written.rule = rules.rule;
  if (rules.pie) written.pie = '1';
  if (originOf(rules, start) !== 'even') written.board = start.cells.join(',');
  if (start.turn === 1) written.turn = '1';
  for (const player of PLAYERS) {
    const each = players[player];
    if (each.name !== null) written[NAME_PARAMETERS[player]] = each.name;
    if (isComputer(each)) written.computer = `${player}:${each.opponent}`;
    if (each.helped) written.helped = (written.helped ?? '') + player;
  }
  if (to) written.side = String(to.side);
  else if (near === 1 && !written.computer) written.near = '1';
  if (to?.tags.some(Boolean)) written.who = to.tags.join('-');
  if (match) written.match = [match.bestOf ?? 0, ...match.wins, match.draws, match.id].join('-');
  if (match?.points) written.points = '1';
  if (unaided) written.unaided = '1';
  if (clock && !to)
    written.clock = [clock.initial, clock.increment, ...clock.used]
      .map((ms) => Math.floor(ms / 1000))
      .join('-');
  if (moves !== '') written.moves = moves;
  if (forfeit) written[forfeit.cause === 'time' ? 'outoftime' : 'resigned'] = String(forfeit.loser);
  if (to && to.sent !== null) written.sent = String(to.sent);
  if (to?.live) written.live = to.live;
  // Last, so that a shared link never ends in a name's punctuation.
  if (id !== null) written.id = id;
  return String(new URLSearchParams(written)).replaceAll('%2C', ',').replaceAll('%3A', ':');
}

/** A link's parameters for a position alone. */
export const positionQuery = ({ rules, position }: Pick<Timeline, 'rules' | 'position'>): string =>
  `rule=${rules.rule}&board=${position.cells}&turn=${position.turn}`;
