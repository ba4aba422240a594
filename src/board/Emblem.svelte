<script lang="ts" module>
  /** A person's face, a guest's sun or moon, or the plant of a computer opponent. */
  export type EmblemName = Face | 'sun' | 'moon' | OpponentId;
  export type Emblems = Both<EmblemName>;

  export function emblemsOf(game: Game, people: Directory): Emblems {
    const faces = forBoth((player) => people.find(personIdOf(game.players[player]))?.face);
    return forBoth((player) => {
      const each = game.players[player];
      const plain = player === playerOne(game) ? 'sun' : 'moon';
      // Two players with one face could not tell their stores apart.
      const isShared = faces[0] === faces[1] && player !== game.near;
      return isComputer(each) ? each.opponent : (!isShared && faces[player]) || plain;
    });
  }

  const LEAVES = 'M12 14c-3 0-5-1-5-4 3 0 5 1 5 4m0-1c0-3 2-4 5-4 0 3-2 4-5 4';
  const SHAPES: Record<Exclude<EmblemName, Face>, string> = {
    sun: 'M12 9a3 3 0 1 0 .01 0M12 4v2m0 12v2m-8-8h2m12 0h2M6.3 6.3l1.4 1.4m8.6 8.6 1.4 1.4m0-11.4-1.4 1.4m-8.6 8.6-1.4 1.4',
    moon: 'M10 6a6.3 6.3 0 1 0 8 8 7 7 0 0 1-8-8',
    1: 'M7 17q5-3 10 0zm5-2v-3c0-3 1-4 4-4 0 3-1 4-4 4',
    2: `M7 18h10m-5 0v-5${LEAVES}`,
    3: `M7 19h10m-5 0V9c-2-1-2-3 0-5 2 2 2 4 0 5${LEAVES}`,
    4: 'M8 19h8m-4 0v-5M12 4c6 7 5 10 0 10S6 11 12 4',
    5: 'M8 19h8m-4 0v-6M8 8a4 4 0 0 1 8 0 3 3 0 1 1 0 6H8a3 3 0 1 1 0-6',
    6: 'M9 19q2-5 0-9l3 2 3-2q-2 4 0 9zM5 9c0-5 14-5 14 0q-7-2-14 0',
  };

  const isFace = (name: EmblemName): name is Face => !(name in SHAPES);

  /** Each is a file of its own, so that a screen fetches only those that it shows. */
  const pictureOf = (face: Face) => new URL(`./faces/${face}.svg`, import.meta.url).href;
</script>

<script lang="ts">
  import type { OpponentId } from '../game/opponents';
  import type { Directory, Face } from '../game/people';
  import { forBoth, isComputer, personIdOf, type Both } from '../game/player';
  import { playerOne, type Game } from '../game/record';

  const { name }: { name: EmblemName } = $props();
</script>

{#if isFace(name)}
  <svg viewBox="0 0 48 48" aria-hidden="true">
    <image href={pictureOf(name)} width="48" height="48" />
  </svg>
{:else}
  <svg viewBox="0 0 24 24" aria-hidden="true" class={['sign', { sun: name === 'sun' }]}>
    <path d={SHAPES[name]} />
  </svg>
{/if}

<style>
  svg {
    display: block;
    flex: none;
    width: var(--emblem, 1.6em);
    height: var(--emblem, 1.6em);
    border-radius: 50%;
    box-shadow: 0 0 0 1px #0002;
    forced-color-adjust: none;
  }

  /* The computer is never the near player, so it always has the moon's colour. */
  .sign {
    background: var(--moon);
    fill: #fff8e4;
    stroke: #fff8e4;
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .sun {
    background: var(--sun);
  }
</style>
