import type { Clock } from '../../game/clock';
import { timeLeft } from '../../game/game-clock';
import { forBoth, type Player } from '../../game/player';
import type { GameInPlay, GameStore } from '../play';

/** A reload can lose no more than this of the time used. */
const TICK_MS = 1000;

/** Whose time runs, if anybody's does. The first move is free, so that the players can settle. */
export const whoseTime = (game: GameInPlay): Player | undefined =>
  game.state === 'waiting' && game.controller === 'here' && game.record.moves !== ''
    ? game.mover
    : undefined;

/** Runs a player's time, and ends the game if that runs out. Gives the way to stop. */
export function runTime(
  game: GameInPlay,
  player: Player,
  store: GameStore,
  clock: Clock,
): () => void {
  const left = () => timeLeft(game.record.clock!, game.timeline)[player];
  let since = clock.now();
  let cancel = () => {};

  function charge(now = clock.now()): void {
    const before = game.record.clock!;
    // The device's clock may be set back.
    const spent = Math.max(0, now - since);
    const used = forBoth((each) => before.used[each] + (each === player ? spent : 0));
    since = now;
    if (spent > 0 && game === store.current) store.noteTime(game, { ...before, used });
  }

  function wait(): void {
    if (left() === 0) return game.resign(player, 'time');
    cancel = clock.after(left() % TICK_MS || TICK_MS, () => [charge(), wait()]);
  }

  wait();
  return () => {
    cancel();
    // While an effect is torn down, Svelte shows the game as it was before the move.
    const now = clock.now();
    queueMicrotask(() => charge(now));
  };
}
