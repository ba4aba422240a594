import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';
import type { Clock } from '../../game/clock';
import { dailyPuzzle, type Puzzle } from './puzzles';

/** Timers stand still while a device sleeps, so the date is looked at this often, and on waking. */
const CHECK_MS = 30_000;

/** Gives today's puzzle, and has whatever shows it follow the date. */
export function followDailyPuzzle(clock: Clock): () => Puzzle {
  const subscribe = createSubscriber((update) => {
    let cancel = () => {};
    function check() {
      update();
      cancel = clock.after(CHECK_MS, check);
    }
    cancel = clock.after(CHECK_MS, check);
    const stop = on(document, 'visibilitychange', update);
    return () => {
      cancel();
      stop();
    };
  });
  return () => {
    subscribe();
    return dailyPuzzle(clock.now());
  };
}
