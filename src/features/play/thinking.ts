import type { Services } from '../../app/services';
import type { Playback } from '../../board/playback.svelte';
import { analysisQuestion, moveQuestion } from '../../engine/questions';
import { pause } from '../../game/clock';
import type { OpponentId } from '../../game/opponents';
import type { Choice, Timeline } from '../../game/timeline';
import { explainHint } from '../../words/coach';

/* The computer's moves and hints. Two people who ask for neither never load this. */

/** A breath between one move and the next, so that a person can follow them. */
const PAUSE_MS = 420;
const HINT_MS = 600;

export type ComputerParts = Pick<
  Services,
  'engine' | 'games' | 'tabs' | 'notices' | 'preferences' | 'clock' | 'random'
>;

export interface Turn {
  key: string;
  timeline: Timeline;
  opponent: OpponentId;
  playback: Playback;
  play(choice: Choice): void;
}

export interface Hint {
  choice: Choice;
  reason: string;
}

/** Of all the tabs that show a game, one at a time thinks, and only about what is stored. */
export function takeTurn(
  { key, timeline, opponent, playback, play }: Turn,
  { engine, games, tabs, clock, preferences, random }: ComputerParts,
  signal: AbortSignal,
): Promise<void> {
  return tabs.exclusively(key, async () => {
    // If another tab has just made this move, taking that up stops this work.
    if (!signal.aborted) await games.secure();
    signal.throwIfAborted();
    // It thinks while the last move is still being sown.
    const [choice] = await Promise.all([
      engine.ask(moveQuestion(timeline, opponent, Math.floor(random() * 2 ** 31)), signal),
      playback.settled().then(() => pause(clock, PAUSE_MS * preferences.pace)),
    ]);
    signal.throwIfAborted();
    play(choice);
    await games.secure();
  });
}

export async function findHint(
  timeline: Timeline,
  { engine }: ComputerParts,
  signal: AbortSignal,
): Promise<Hint> {
  const question = analysisQuestion(timeline, HINT_MS);
  const best = (await engine.ask(question, signal)).choices[0]!;
  return { choice: best.choice, reason: explainHint(timeline, best, question.pie) };
}
