import { nodes } from './budget';
import { useCosts } from './costs';
import { clearEndgames, reserveEndgames } from './endgames';
import { ageEstimates, clearEstimates } from './estimates';
import { guessOf, useValues } from './evaluation';
import { glanceAt } from './glance';
import { weights } from './layers';
import { after, Node, play, root, stonesIn, TRIED } from './moves';
import {
  ageProofs,
  bestPit,
  clearProofs,
  findProof,
  locate,
  lowerBound,
  reserveProofs,
  upperBound,
} from './proofs';
import { rankOf, tabulateRanks } from './ranks';
import { searchMove } from './search';
import { leastOf, mostOf, proveMove } from './solver';
import { boundBySureStones, sureLeast, sureMost, tabulateSureStones } from './sure-stones';

/* What the host may call. `../wasm.ts` says what each is for. */

export { ageEstimates };
export { isStopped, resume } from './budget';
export { costInputs } from './costs';
export { valueLayer } from './evaluation';
export { setRules } from './moves';
export { setObserved } from './solver';

export function weightsAddress(): usize {
  return weights;
}

export function useWeights(given: bool): void {
  useValues(given);
  if (given) useCosts();
}

export function nodeCount(): f64 {
  return <f64>nodes;
}

export function reserveTables(proofMegabytes: i32, endgamePositions: usize): void {
  reserveProofs(proofMegabytes);
  reserveEndgames(endgamePositions);
}

export function forget(): void {
  tabulateRanks();
  tabulateSureStones();
  clearEstimates();
  clearProofs();
  clearEndgames();
}

export function rootAddress(): usize {
  return changetype<usize>(root);
}

export function openRoot(): void {
  root.stones = stonesIn(root.mine) + stonesIn(root.theirs);
  root.rank = rankOf(root);
  locate(root, false);
  ageProofs();
}

function childOf(pit: i32): Node {
  const child = after(root);
  play(root, pit, child);
  return child;
}

function solvableChildOf(pit: i32): Node {
  const child = childOf(pit);
  child.rank = rankOf(child);
  locate(child, false);
  boundBySureStones(child);
  return child;
}

export function guess(pit: i32): i32 {
  return guessOf(childOf(pit));
}

export function glance(pit: i32, horizon: i32, evaluates: bool): i32 {
  return glanceAt(childOf(pit), horizon, evaluates, TRIED, -TRIED);
}

export function search(pit: i32, depth: i32, alpha: i32, beta: i32): i32 {
  const child = childOf(pit);
  return searchMove(child, after(child), depth, alpha, beta);
}

export function prove(pit: i32, goal: i32): i32 {
  const child = solvableChildOf(pit);
  return proveMove(child, after(child), goal);
}

export function knownLeast(pit: i32): i32 {
  const child = solvableChildOf(pit);
  const proof = findProof(root);
  const least = max(sureLeast(child), leastOf(child, findProof(child)));
  return bestPit(proof) == pit ? max(least, lowerBound(proof)) : least;
}

export function knownMost(pit: i32): i32 {
  const child = solvableChildOf(pit);
  const most = min(sureMost(child), mostOf(child, findProof(child)));
  return min(most, upperBound(findProof(root)));
}
