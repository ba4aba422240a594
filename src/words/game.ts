import { t } from 'words:core';
import type { OpponentId } from '../game/opponents';
import { nameOfPerson, type Directory, type Person } from '../game/people';
import { forBoth, opponentOf, personIdOf, Player } from '../game/player';
import { isStore, pitOfCell, seatOfCell, stonesInPlay, stored, sum } from '../game/position';
import { nameIn, playerOne, type Game } from '../game/record';
import type { Message, Values } from '../game/result';
import { presetOf, sameBoard, SMALL_RULES, type Rules } from '../game/rules';
import {
  canSwap,
  outcomeOf,
  playerAt,
  playerToMove,
  type Forfeit,
  type Outcome,
  type StepFault,
  type Timeline,
} from '../game/timeline';
import { variantOf, type Move } from '../game/variant';
import { sentences } from './catalogue';
import { listOf } from './language.svelte';

/** What to call the two players. */
export type Names = readonly [string, string];

/** Somebody with no name goes by their face. */
export const callPerson = (person: Person): string =>
  nameOfPerson(person) ?? t(`face.${person.face}`);

export const callOpponent = (id: OpponentId): string => t('opponent', { id });

/** A player with no name is `you`, or goes by their face. Two guests go by numbers. */
export function namesOf(game: Game, people: Directory, you?: Player): Names {
  return forBoth((player) => {
    const each = game.players[player];
    const person = people.find(personIdOf(each));
    const name = nameIn(game, player, people);
    if (name !== null) return name;
    if (player === you) return t('you');
    if (person) return callPerson(person);
    if (each.kind === 'computer') return callOpponent(each.opponent);
    if (each.kind === 'friend') return t('friend', { number: each.number });
    const isAlone = game.players[opponentOf(player)].kind === 'person';
    return isAlone ? t('guest') : t('unnamed', { number: player === playerOne(game) ? 1 : 2 });
  });
}

/** The players' names, and who is spoken to as "you", if exactly one person is at this device. */
export interface Voice {
  names: Names;
  you?: Player;
}

/** What the table says. */
export interface Caption {
  shown: string;
  /** What a screen reader hears instead, such as the same with the pits' numbers. */
  spoken?: string;
  /** The one player whom it concerns. Face to face, only their end shows it. */
  to?: Player;
  /** A few words under the far player's name. */
  aboutFar?: string;
  /** How a learner is doing, if these are a coach's words. */
  coach?: string;
}

/** A longer name would push what is said of it off a small screen. */
const NAME_IN_SENTENCE = 18;

/** The values by which a sentence speaks of a player. */
export function about({ names, you }: Voice, player: Player) {
  const letters = [...names[player]];
  const isLong = letters.length > NAME_IN_SENTENCE;
  const name = isLong ? `${letters.slice(0, NAME_IN_SENTENCE - 4).join('')}…` : names[player];
  return { name, you: player === you };
}

export function describeRules(rules: Rules): string {
  const { pits, stones, rule, pie } = rules;
  const preset = presetOf(rules);
  const { sowing, options, traits } = variantOf(rule);
  const name = preset
    ? t(`preset.${preset.id}`)
    : sameBoard(rules, SMALL_RULES)
      ? t('rules.small')
      : t('rules.custom', { pits, stones, rule: t(`rule.${sowing}`) });
  // Mangala's name stands for its own ending, unless another is given.
  const ending = traits.turkish && traits.leftovers > 0 ? ['owner'] : [];
  const extras = [...ending, ...(preset ? [] : options), ...(pie ? ['pie'] : [])];
  return extras.reduce(
    (before, extra) => t('rules.with', { before, extra: extra.replace('-', '') }),
    name,
  );
}

/** The rules for somebody who may not know their name. */
export const describeSetup = (rules: Rules): string =>
  presetOf(rules)
    ? t('rules.with-stones', { rules: describeRules(rules), stones: rules.stones })
    : describeRules(rules);

/** What a move would do: a word or two for the board, and a sentence for a screen reader. */
export function describePreview(move: Move): { badge: string; sentence: string } {
  const { landing, captured: count, again, ends } = move;
  const { cells, turn } = move.before;
  const side = seatOfCell(cells, landing) === turn ? 'own' : 'their';
  const place = isStore(cells, landing) ? 'store' : side;
  const values = { place, count, pit: pitOfCell(cells, landing) + 1 };
  if (count > 0) {
    const sentence = t(ends ? 'preview.capture-ends' : 'preview.capture', values);
    return { badge: t('badge.capture', values), sentence };
  }
  if (ends) return { badge: t('badge.ends'), sentence: t('preview.ends', values) };
  if (again) return { badge: t('badge.again'), sentence: t('preview.again') };
  return { badge: '', sentence: t('preview.plain', values) };
}

/** The moves of the last turn, as far as it has gone. That turn must not be a swap. */
export function lastTurnOf({ steps }: Timeline): Move[] {
  const start = 1 + steps.findLastIndex(({ player }) => player !== steps.at(-1)!.player);
  return steps.slice(start).map(({ move }) => move!);
}

/** Whether a turn took its player past half of the stones, with some still in play. */
export function passesHalf(moves: readonly Move[]): boolean {
  const { cells, turn } = moves[0]!.before;
  const { after } = moves.at(-1)!;
  const half = sum(cells) / 2;
  return (
    stonesInPlay(after.cells) > 0 && stored(cells, turn) <= half && stored(after.cells, turn) > half
  );
}

/** Who took the stones that were left when the last move ended the game. */
export function describeSweeps(timeline: Timeline, voice: Voice): string[] {
  return (timeline.steps.at(-1)?.move?.events ?? []).flatMap((event) => {
    if (event.type !== 'sweep') return [];
    const owner = playerAt(timeline, seatOfCell(timeline.position.cells, event.store));
    return t('told.swept', { ...about(voice, owner), count: event.count });
  });
}

/** One or more moves of a turn. Only the last of them can capture or end the game. */
function describeSowing(moves: readonly Move[], mover: Values): string {
  const { before } = moves[0]!;
  const { after, captured, again, ends } = moves.at(-1)!;
  const [had, has] = [stored(before.cells, before.turn), stored(after.cells, before.turn)];
  const pits = listOf(moves.map(({ pit }) => pit + 1));
  const values = { ...mover, pits, moves: moves.length, count: captured || has - had };
  const avalanche = ends
    ? 'told.avalanche-ends'
    : again
      ? 'told.avalanche-again'
      : 'told.avalanche';
  const plain = captured > 0 ? 'told.captured' : again ? 'told.again' : 'told.sowed';
  return sentences(
    t(moves.some(({ relays }) => relays > 0) ? avalanche : plain, values),
    passesHalf(moves) && t('told.over-half', mover),
  );
}

/** The last turn of a game as far as it has gone, with what it leads to. */
function describeLastTurn(timeline: Timeline, voice: Voice): string {
  const { steps, over } = timeline;
  const last = steps.at(-1);
  if (!last) return over ? '' : t('told.starts', about(voice, playerToMove(timeline)));
  const [mover, opponent] = [about(voice, last.player), about(voice, opponentOf(last.player))];
  if (!last.move) return sentences(t('told.swapped', mover), t('told.moves-again', opponent));

  return sentences(
    describeSowing(lastTurnOf(timeline), mover),
    ...describeSweeps(timeline, voice),
    canSwap(timeline) && t('told.may-swap', opponent),
  );
}

export const withHalves = (count: number): string => String(count).replace(/(^0)?\.5/, '½');

/** A word joiner after the dash keeps a line from breaking there. */
export const joinScore = (counts: readonly number[]): string =>
  counts.map(withHalves).join('–\u2060');

/** The winner's stones first. */
export const describeScore = ({ score, winner }: Outcome): string =>
  joinScore(winner === Player.Second ? score.toReversed() : score);

/** Where a game stands: its last turn and its end, or who starts. */
export function describeGame(timeline: Timeline, forfeit: Forfeit | null, voice: Voice): string {
  if (forfeit) {
    return sentences(
      t(`told.${forfeit.cause}`, about(voice, forfeit.loser)),
      t('told.wins', about(voice, opponentOf(forfeit.loser))),
    );
  }
  const outcome = outcomeOf(timeline, null);
  const { winner } = outcome;
  const score = describeScore(outcome);
  const turn = describeLastTurn(timeline, voice);
  if (winner === null) return turn;
  return sentences(
    turn,
    winner === 'draw'
      ? t('told.drawn', { score })
      : t('told.won', { ...about(voice, winner), score }),
  );
}

/** Why a pit cannot be played, with `mover` to move. */
export const describeRefusal = (
  { code, values }: Message<StepFault | `turn.${'computer' | 'link'}`>,
  voice: Voice,
  mover: Player,
): string =>
  t(code === 'wrong-player' || code === 'invalid-player' ? 'wrong-side' : code, {
    ...values,
    ...about(voice, mover),
  });

export const isEngineOff = (): boolean => typeof WebAssembly === 'undefined';

export const describeEngineFault = (): string => t(isEngineOff() ? 'engine-off' : 'engine-stopped');
