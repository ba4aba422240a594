import type { Engine } from '../engine/client';
import type { Situation } from '../engine/decision';
import { SWAP } from '../game/timeline';
import { explainFairOpening, explainHint, SWAP_HINT } from '../words/hints';
import type { Hint } from './computer.svelte';

const LIMIT = { ms: 600 };

export async function findHint(
  engine: Engine,
  situation: Situation,
  signal: AbortSignal,
): Promise<Hint> {
  const { position, rule, pie } = situation;
  if (pie === 'opening') {
    const pit = (await engine.ask((service) => service.decide(situation), signal)) as number;
    return { choice: pit, reason: explainFairOpening(pit) };
  }
  const { moves } = await engine.ask(
    (service) => service.analyse({ position, rule, limit: LIMIT }),
    signal,
  );
  const best = moves[0]!;
  if (pie === 'offer' && best.value < 0) return { choice: SWAP, reason: SWAP_HINT };
  return { choice: best.pit, reason: explainHint(position, rule, best) };
}
