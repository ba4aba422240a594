import { t } from 'words:coach';
import type { Engine } from '../../engine/client';
import type { Question } from '../../engine/service';
import { SWAP, type Choice } from '../../game/timeline';
import { variantOf } from '../../game/variant';
import { explainHint } from '../../words/coach';

const LIMIT = { ms: 600 };

export interface Hint {
  choice: Choice;
  reason: string;
}

export async function findHint(
  engine: Engine,
  question: Question<'decide'>,
  signal: AbortSignal,
): Promise<Hint> {
  const { position, rule, pie } = question;
  if (pie === 'opening') {
    const choice = await engine.ask(question, signal);
    return { choice, reason: t('for.fair-opening', { pit: Number(choice) + 1 }) };
  }
  const { moves } = await engine.ask({ kind: 'analyse', position, rule, limit: LIMIT }, signal);
  const best = moves[0]!;
  if (pie === 'offer' && best.value < 0) return { choice: SWAP, reason: t('for.swap') };
  return { choice: best.pit, reason: explainHint({ variant: variantOf(rule), position }, best) };
}
