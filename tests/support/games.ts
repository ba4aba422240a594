import fc from 'fast-check';
import { parseLink } from '../../src/game/link';
import { invitee } from '../../src/game/player';
import { personIdFor } from '../../src/storage/old-records';
import { evenStart } from '../../src/game/position';
import { pick, seededRandom } from '../../src/game/random';
import { newRecord, timelineOf } from '../../src/game/record';
import { unwrap } from '../../src/game/result';
import { advance, begin, canSwap, SWAP } from '../../src/game/timeline';
import { SOWINGS, variantOf } from '../../src/game/variant';

fc.configureGlobal({ seed: 20261225, numRuns: 100 });

/** Every sowing rule with every combination of options. */
export const RULES = [
  ['', '.finisher', '.uncounted'],
  ['', '.play-on'],
  ['', '.majority'],
].reduce(
  (rules, choices) => rules.flatMap((rule) => choices.map((choice) => rule + choice)),
  [...SOWINGS],
);

/** Tests write games as links and positions as the `board` parameter. */
export const linkOf = (query) => unwrap(parseLink(query));

/** A link's game as one that was started here: with a `side`, the other player is a friend by link. */
export function gameOf(query) {
  const { to, ...game } = linkOf(query);
  const seat = ({ name, helped }, player) =>
    player === to.side ? game.players[player] : { ...invitee(null, null), name, helped };
  return to ? { ...game, players: game.players.map(seat) } : game;
}

export const played = (query) => timelineOf(gameOf(query));
export const cellsOf = (text) => text.split(',').map(Number);
export const at = (text, turn = 0) => ({ cells: cellsOf(text), turn });

export const under = (rule, position) => ({ variant: variantOf(rule), position });

export function recordOf(query, changes = {}) {
  const game = gameOf(query);
  return { ...newRecord(game, game.id ?? 'test', { updatedAt: 1000, order: 1000 }), ...changes };
}

/** A record in which each name, and a nameless player against the computer, is a person. */
export function playedBy(query, changes = {}) {
  const record = recordOf(query, changes);
  const isAlone = record.players.some(({ kind }) => kind === 'computer');
  const seat = (each) =>
    each.kind === 'guest' && (each.name || isAlone)
      ? { ...each, kind: 'person', person: personIdFor(each.name) }
      : each;
  return { ...record, players: record.players.map(seat) };
}

/** A whole 6×4 game that South loses 19–29. */
export const WHOLE_GAME = 'stones=4&moves=41532325641523443241526';

export function randomGame(rules, seed, length = Infinity) {
  const random = seededRandom(seed);
  let timeline = begin(rules, evenStart(rules));
  while (timeline.steps.length < length && !timeline.over) {
    const choices = [
      ...timeline.variant.legalPits(timeline.position),
      ...(canSwap(timeline) ? [SWAP] : []),
    ];
    timeline = unwrap(advance(timeline, pick(choices, random)));
  }
  return timeline;
}

const anyRules = fc.record(
  {
    pits: fc.integer({ min: 2, max: 8 }),
    stones: fc.integer({ min: 1, max: 12 }),
    rule: fc.constantFrom(...RULES),
    pie: fc.boolean(),
  },
  { noNullPrototype: true },
);

export const anyWholeGame = fc
  .tuple(anyRules, fc.nat())
  .map(([rules, seed]) => randomGame(rules, seed));

export const anyGame = fc
  .tuple(anyRules, fc.nat(), fc.nat(60))
  .map(([rules, seed, length]) => randomGame(rules, seed, length));
