import { t } from 'words:coach';
import type { Services } from '../../app/services';
import type { Playback } from '../../board/playback.svelte';
import type { Question } from '../../engine/service';
import { pause } from '../../game/clock';
import { LEVELS } from '../../game/player';
import type { Random } from '../../game/random';
import { canSwap, inPieOpening, SWAP, type Choice, type Timeline } from '../../game/timeline';
import { explainHint } from '../../words/coach';

/* The computer's moves and hints. Two people who ask for neither never load this. */

/** A breath between one move and the next, so that a person can follow them. */
const PAUSE_MS = 420;
const HINT_LIMIT = { ms: 600 };

export type ComputerParts = Pick<
  Services,
  'engine' | 'games' | 'tabs' | 'notices' | 'preferences' | 'clock' | 'random'
>;

export interface Turn {
  key: string;
  timeline: Timeline;
  level: number;
  playback: Playback;
  play(choice: Choice): void;
}

export interface Hint {
  choice: Choice;
  reason: string;
}

function questionAbout(timeline: Timeline, level: number, random: Random): Question<'decide'> {
  const { position, rules } = timeline;
  const pie = canSwap(timeline) ? 'offer' : inPieOpening(timeline) ? 'opening' : null;
  return {
    kind: 'decide',
    position,
    rule: rules.rule,
    level,
    pie,
    seed: Math.floor(random() * 2 ** 31),
  };
}

/** Of all the tabs that show a game, one at a time thinks, and only about what is stored. */
export function takeTurn(
  { key, timeline, level, playback, play }: Turn,
  { engine, games, tabs, clock, preferences, random }: ComputerParts,
  signal: AbortSignal,
): Promise<void> {
  return tabs.exclusively(key, async () => {
    // If another tab has just made this move, taking that up stops this work.
    if (!signal.aborted) await games.secure();
    signal.throwIfAborted();
    // It thinks while the last move is still being sown.
    const [choice] = await Promise.all([
      engine.ask(questionAbout(timeline, level, random), signal),
      playback.settled().then(() => pause(clock, PAUSE_MS * preferences.pace)),
    ]);
    signal.throwIfAborted();
    play(choice);
    await games.secure();
  });
}

export async function findHint(
  timeline: Timeline,
  { engine, random }: ComputerParts,
  signal: AbortSignal,
): Promise<Hint> {
  const question = questionAbout(timeline, LEVELS.max, random);
  const { position, rule, pie } = question;
  if (pie === 'opening') {
    const choice = await engine.ask(question, signal);
    return { choice, reason: t('for.fair-opening', { pit: Number(choice) + 1 }) };
  }
  const { moves } = await engine.ask(
    { kind: 'analyse', position, rule, limit: HINT_LIMIT },
    signal,
  );
  const best = moves.find(({ least }) => least > 0) ?? moves[0]!;
  if (pie === 'offer' && best.value < 0) return { choice: SWAP, reason: t('for.swap') };
  return { choice: best.pit, reason: explainHint(timeline, best) };
}
