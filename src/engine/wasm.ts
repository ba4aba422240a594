/** The hot loops, compiled from `kernel/`. A pit is one of the root's, and a value is its mover's. */
interface Kernel {
  memory: WebAssembly.Memory;
  reserveTables(proofMegabytes: number, endgamePositions: number): void;
  setRules(
    pits: number,
    captureFrom: number,
    relays: boolean,
    mangala: boolean,
    leftovers: number,
    playsOn: boolean,
  ): void;
  weightsAddress(): number;
  /** Takes up the weights at that address, or else the general evaluation. */
  useWeights(given: boolean): void;
  /** Empties the tables, which must follow any change of rules. */
  forget(): void;
  rootAddress(): number;
  /** Takes up the position at that address: the mover's row and then the other, eight bytes each. */
  openRoot(): void;
  /** Lets what earlier searches estimated give way. */
  ageEstimates(): void;

  /** What a move nets of the stones in play, in units: at sight, to a weaker opponent, and by search. */
  guess(pit: number): number;
  glance(pit: number, horizon: number, evaluates: boolean): number;
  search(pit: number, depth: number, alpha: number, beta: number): number;
  /** In stones: a lower bound if it reaches `goal`, or else an upper one. */
  prove(pit: number, goal: number): number;
  /** The bounds that take no search. */
  knownLeast(pit: number): number;
  knownMost(pit: number): number;

  /** For the trainer: whether the host hears of each test, and what the networks see of a node. */
  setObserved(wanted: boolean): void;
  costInputs(node: number, goal: number, isMover: boolean): number;
  valueLayer(stones: number): number;

  nodeCount(): number;
  /** Whether the last search was cut short, which voids its result. */
  isStopped(): boolean;
  resume(): void;
}

interface Host {
  mustStop(): boolean;
  notices(): boolean;
  /** A test of the node at this address has ended. */
  observe(node: number, goal: number, nodes: number, isReached: number): void;
}

/** What the kernel asks in return. */
export const host: Host = { mustStop: () => false, notices: () => true, observe() {} };

export interface Tables {
  /** A power of two, up to 2,048. */
  proofMegabytes: number;
  endgamePositions: number;
}

/** The endgames are those of up to 15 stones on six pits. */
const TABLES: Tables = { proofMegabytes: 32, endgamePositions: 17_383_860 };

export let kernel: Kernel;

export async function startKernel(code: BufferSource, tables = TABLES): Promise<void> {
  const { instance } = await WebAssembly.instantiate(code, {
    budget: { mustStop: () => host.mustStop() },
    solver: { observe: (...test: Parameters<Host['observe']>) => host.observe(...test) },
    glance: { notices: () => host.notices() },
  });
  kernel = instance.exports as unknown as Kernel;
  kernel.reserveTables(tables.proofMegabytes, tables.endgamePositions);
}

let bytes = new Uint8Array();

export function write(address: number, values: ArrayLike<number>): void {
  if (bytes.buffer !== kernel.memory.buffer) bytes = new Uint8Array(kernel.memory.buffer);
  bytes.set(values, address);
}
