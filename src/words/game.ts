import { t } from 'words:core';
import { isComputer, opponentOf, Player } from '../game/player';
import { isStore, pitOfCell, seatOfCell, stored, sum } from '../game/position';
import type { Game } from '../game/record';
import type { Message } from '../game/result';
import { presetOf, type Rules } from '../game/rules';
import {
  canSwap,
  outcomeOf,
  playerAt,
  playerToMove,
  type Outcome,
  type StepFault,
  type Timeline,
} from '../game/timeline';
import type { Move } from '../game/variant';
import { sentences } from './catalogue';

/** What to call the two players. */
export type Names = readonly [string, string];

/**
 * A player with no name is called by a number. It follows their edge of the screen, and so stays
 * theirs in a rematch. By link each has the near edge, so there it follows who started.
 */
export function namesOf({ players, near, remote }: Game): Names {
  const nameOf = (player: Player) => {
    const isOne = player === (remote ? Player.First : near);
    if (players[player].name !== null) return players[player].name;
    return isComputer(players[player]) ? t('computer') : t('unnamed', { number: isOne ? 1 : 2 });
  };
  return [nameOf(Player.First), nameOf(Player.Second)];
}

export function describeRules(rules: Rules): string {
  const { pits, stones, rule, pie } = rules;
  const preset = presetOf(rules);
  const name = preset
    ? t(`preset.${preset.id}`)
    : t('rules.custom', { pits, stones, rule: t(`rule.${rule}`) });
  return pie ? t('rules.with-pie', { rules: name }) : name;
}

/** What a move would do: a word or two for the board, and a sentence for the caption. */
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

function describeSowing({ pit, before, after, captured, relays, again, ends }: Move, name: string) {
  const gain = stored(after.cells, before.turn) - stored(before.cells, before.turn);
  const values = { name, pit: pit + 1, count: captured || gain };
  if (captured > 0) return t('told.captured', values);
  if (relays === 0) return t(again ? 'told.again' : 'told.sowed', values);
  return t(
    ends ? 'told.avalanche-ends' : again ? 'told.avalanche-again' : 'told.avalanche',
    values,
  );
}

function passesHalf({ before, after }: Move): boolean {
  const half = sum(before.cells) / 2;
  return stored(before.cells, before.turn) <= half && stored(after.cells, before.turn) > half;
}

/** The last step of a game, with what it leads to. */
function describeLastStep(timeline: Timeline, names: Names): string {
  const step = timeline.steps.at(-1);
  if (!step) return timeline.over ? '' : t('told.starts', { name: names[playerToMove(timeline)] });
  const { move, player } = step;
  const [name, opponent] = [names[player], names[opponentOf(player)]];
  if (!move) return t('told.swapped', { name, opponent });

  const sweeps = move.events.map((event) => {
    if (event.type !== 'sweep') return null;
    const owner = playerAt(timeline, seatOfCell(move.after.cells, event.store));
    return t('told.swept', { name: names[owner], count: event.count });
  });
  return sentences(
    describeSowing(move, name),
    ...sweeps,
    !move.ends && passesHalf(move) && t('told.over-half', { name }),
    canSwap(timeline) && t('told.may-swap', { name: opponent }),
  );
}

/** The winner's stones first. */
export const describeScore = ({ score, winner }: Outcome): string =>
  (winner === Player.Second ? score.toReversed() : score).join('–');

/** Where a game stands: its last step and its end, or who starts. */
export function describeGame(timeline: Timeline, resigned: Player | null, names: Names): string {
  if (resigned !== null) {
    const [name, winner] = [names[resigned], names[opponentOf(resigned)]];
    return sentences(t('told.resigned', { name }), t('told.wins', { name: winner }));
  }
  const outcome = outcomeOf(timeline, null);
  const { winner } = outcome;
  const score = describeScore(outcome);
  const step = describeLastStep(timeline, names);
  if (winner === null) return step;
  const end =
    winner === 'draw' ? t('told.drawn', { score }) : t('told.won', { name: names[winner], score });
  return sentences(step, end);
}

/** Why a pit cannot be played. `name` is the mover's. */
export const describeRefusal = (
  refusal: Message<StepFault | `turn.${'computer' | 'link'}`>,
  name: string,
): string =>
  t(refusal.code === 'wrong-player' ? 'wrong-side' : refusal.code, { ...refusal.values, name });
