import { sum, type Cells } from '../game/position';
import type { Message } from '../game/result';
import type { Timeline } from '../game/timeline';
import type { MoveEvent } from '../game/variant';
import type { Cue } from '../platform/feedback';

/** Where every stone is at one moment. A stone is a number that it keeps for the whole game. */
export interface Scene {
  /** The stones in each cell, in the order they arrived. */
  readonly piles: readonly (readonly number[])[];
  /** Stones in the air, and the cell they are over. */
  readonly hand?: { readonly cell: number; readonly stones: readonly number[] };
  /** Cells that a capture, an extra turn or the sweep is pointing out. */
  readonly spotlight?: { readonly cells: readonly number[]; readonly label: Label };
}

type Label = Message<`badge.${'again' | 'capture' | 'sweep' | 'gain'}`>;

/** A scene, how long it lasts at normal speed, and what is heard as it starts. */
export interface Beat {
  readonly scene: Scene;
  readonly ms: number;
  readonly cue?: Cue;
}

const LIFT_MS = 170;
const DROP_MS = 190;
const SPOTLIGHT_MS = 520;
const GATHER_MS = 620;
/** Past this many drops the hand speeds up. */
const UNHURRIED_DROPS = 14;
const LONGEST_MOVE_MS = 5600;
/** A beat is never shorter than this. In a hurry, it shows several drops at once. */
const SHORTEST_BEAT_MS = 100;

export function sceneOfCells(cells: Cells): Scene {
  let stone = 0;
  return { piles: cells.map((count) => Array.from({ length: count }, () => stone++)) };
}

/** Follows the stones from the start, so that a reload or an undo finds each where it was. */
export function sceneOfTimeline({ start, steps }: Timeline): Scene {
  return steps.reduce(
    (scene, { move }) => planBeats(scene, move?.events ?? []).at(-1)!.scene,
    sceneOfCells(start.cells),
  );
}

/** Turns a move's events into the scenes that show it. The last beat is the board at rest. */
export function planBeats(from: Scene, events: readonly MoveEvent[]): Beat[] {
  const drops = events.filter((event) => event.type === 'sow').length;
  const dropMs = DROP_MS * Math.min(1, (UNHURRIED_DROPS / drops) ** 0.4);
  const piles = [...from.piles];
  const beats: Beat[] = [];
  const add = (ms: number, extras: Partial<Scene>, cue?: Cue) =>
    beats.push({ scene: { piles: [...piles], ...extras }, ms, cue });
  const take = (cell: number) => piles.splice(cell, 1, [])[0]!;
  const give = (cell: number, stones: readonly number[]) =>
    (piles[cell] = [...piles[cell]!, ...stones]);
  let held: readonly number[] = [];

  events.forEach((event, i) => {
    // The hand moves on as each stone falls from it, so it is always one cell ahead.
    const next = events[i + 1];
    const ahead = () => (next?.type === 'sow' ? { hand: { cell: next.cell, stones: held } } : {});
    switch (event.type) {
      case 'lift':
        held = take(event.cell);
        add(Math.min(LIFT_MS, dropMs), { hand: { cell: event.cell, stones: held } }, 'lift');
        add(dropMs, ahead());
        break;
      case 'sow': {
        const ground = piles[event.cell]!.length > 0 ? 'drop' : 'knock';
        give(event.cell, held.slice(-1));
        held = held.slice(0, -1);
        const inStore = (event.cell + 1) % (piles.length / 2) === 0;
        add(dropMs, ahead(), inStore ? 'store' : ground);
        break;
      }
      case 'extra-turn':
        add(
          GATHER_MS,
          { spotlight: { cells: [event.store], label: { code: 'badge.again' } } },
          'again',
        );
        break;
      default: {
        const values = { count: event.count };
        const label: Label = { code: `badge.${event.type}`, values };
        const cue = event.type === 'capture' ? 'capture' : undefined;
        add(SPOTLIGHT_MS, { spotlight: { cells: event.cells, label } }, cue);
        give(event.store, event.cells.flatMap(take));
        add(
          GATHER_MS,
          { spotlight: { cells: [event.store], label: { code: 'badge.gain', values } } },
          'gather',
        );
      }
    }
  });
  add(0, {});
  return beats;
}

/** Sets beats to a tempo, and hurries the sowing of a move that would take too long to watch. */
export function paced(beats: readonly Beat[], tempo: number): Beat[] {
  const timeOf = (some: readonly Beat[]) => sum(some.map(({ ms }) => ms));
  const pointing = timeOf(beats.filter(({ scene }) => scene.spotlight));
  const sowingTempo = Math.min(
    tempo,
    (LONGEST_MOVE_MS - pointing * tempo) / (timeOf(beats) - pointing),
  );
  let owed = 0;
  return beats.flatMap((beat, i) => {
    owed += beat.ms * (beat.scene.spotlight ? tempo : sowingTempo);
    const isSowing = beat.scene.hand || beats[i + 1]?.scene.hand;
    if (isSowing && owed < SHORTEST_BEAT_MS * Math.min(1, tempo)) return [];
    const ms = owed;
    owed = 0;
    return { ...beat, ms };
  });
}
