import { nodes } from './budget';
import { clearEndgames, reserveEndgames } from './endgames';
import { ageEstimates, clearEstimates } from './estimates';
import { guessOf } from './evaluation';
import { glanceAt } from './glance';
import { after, Node, play, root, stonesIn, TRIED } from './moves';
import {
  ageProofs,
  bestPit,
  clearProofs,
  findProof,
  lowerBound,
  reserveProofs,
  upperBound,
} from './proofs';
import { rankOf, tabulateRanks } from './ranks';
import { searchMove } from './search';
import { leastOf, mostOf, proveMove } from './solver';

/* What the host may call. `../wasm.ts` says what each is for. */

export { ageEstimates };
export { isStopped, resume } from './budget';
export { useWeights, weightsAddress } from './evaluation';
export { setRules } from './moves';

export function nodeCount(): f64 {
  return <f64>nodes;
}

export function reserveTables(proofMegabytes: i32, endgamePositions: usize): void {
  reserveProofs(proofMegabytes);
  reserveEndgames(endgamePositions);
}

export function forget(): void {
  tabulateRanks();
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
  ageProofs();
}

function childOf(pit: i32): Node {
  const child = after(root);
  play(root, pit, child);
  child.rank = rankOf(child);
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
  const child = childOf(pit);
  return proveMove(child, after(child), goal);
}

export function knownLeast(pit: i32): i32 {
  const child = childOf(pit);
  const proof = findProof(root);
  const least = leastOf(child, findProof(child));
  return bestPit(proof) == pit ? max(least, lowerBound(proof)) : least;
}

export function knownMost(pit: i32): i32 {
  const child = childOf(pit);
  return min(upperBound(findProof(root)), mostOf(child, findProof(child)));
}
