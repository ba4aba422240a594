import { Budget, complete } from '../../src/engine/budget';
import {
  COST_HIDDEN,
  COST_INPUTS,
  COSTS_AT,
  NETWORK_PITS,
  UNIT,
} from '../../src/engine/kernel/network';
import { openRoot, provideWeights } from '../../src/engine/root';
import { reach } from '../../src/engine/root-proof';
import { deepenBest } from '../../src/engine/root-search';
import { host, kernel } from '../../src/engine/wasm';
import { stonesInPlay } from '../../src/game/position';
import { pick, type Random } from '../../src/game/random';
import type { Rules } from '../../src/game/rules';
import { variantOf } from '../../src/game/variant';
import { newNetwork, type Network } from './network';
import { startOf } from './self-play';

const NEW_PER_ROUND = 1_000_000;
const STEPS_PER_ROUND = 12_000_000;
/** A test that fails is labelled as this many doublings dearer than it was. */
const FAILURE = 8;
const NODES_PER_PROOF = 1_000_000;

/** Tries a proof somewhere in a game. With many stones the goal is an easier one, as it is in use. */
function tryProof(rules: Rules, random: Random): void {
  const variant = variantOf(rules.rule);
  const wanted = 30 + 28 * random();
  for (let position = startOf(rules, random), played = 0; !variant.isOver(position); played++) {
    const { moves } = openRoot({ variant, position });
    new Budget({ nodes: 1000 }).allot(1);
    complete(deepenBest(moves));
    const stones = stonesInPlay(position.cells);
    if (stones <= wanted && played >= 4) {
      const margin = 4 * random() + 0.9 * Math.max(0, stones - 36) * random();
      new Budget({ nodes: NODES_PER_PROOF }).allot(1);
      complete(
        reach(moves, Math.round(moves[0]!.estimate / UNIT + pick([-margin, margin], random))),
      );
      return;
    }
    position = variant.move(
      position,
      (random() < 0.25 ? pick(moves, random) : moves[0]!).pit,
    ).after;
  }
}

/** Each test that the solver makes is a sample for either player. Small ones are so many that most are passed over. */
function observeInto(network: Network, random: Random): void {
  const memory = new Uint8Array(kernel.memory.buffer);
  const row = (at: number) => memory.subarray(at, at + NETWORK_PITS);
  host.observe = (node, goal, nodes, isReached) => {
    if (256 * random() > nodes ** 0.75) return;
    for (const isMover of [true, false]) {
      const packed = kernel.costInputs(node, goal, isMover);
      const label = Math.log2(nodes) + (isMover === !!isReached ? 0 : FAILURE);
      const inputs = [...row(node), ...row(node + 8), packed & 255, (packed >> 8) & 255];
      network.remember(inputs, packed >> 16, label);
    }
  };
  kernel.setObserved(true);
}

/** Learns what proofs cost from the solver's own, ordered by what has been learnt so far. Writes that into the weights. */
export async function learnCosts(rules: Rules, weights: Int8Array, rounds: number, random: Random) {
  const shape = { inputs: COST_INPUTS, hidden: COST_HIDDEN, errorCap: 12, capacity: 12_000_000 };
  const network = await newNetwork(shape, random);
  weights.fill(0, COSTS_AT);
  observeInto(network, random);
  for (let round = 1; round <= rounds; round++) {
    provideWeights(rules.rule, weights);
    while (network.seen < round * NEW_PER_ROUND) tryProof(rules, random);
    const error = network.learn(STEPS_PER_ROUND, 0.003 * (1 - round / rounds) ** 2 + 0.00003);
    weights.set(network.quantise(), COSTS_AT);
    console.log(
      `costs ${round}: ${error.toFixed(3)} doublings off, ${process.uptime().toFixed(0)} s`,
    );
  }
}
