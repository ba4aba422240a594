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

  const SIGNS = {
    sun: 'M12 9a3 3 0 1 0 .01 0M12 4v2m0 12v2m-8-8h2m12 0h2M6.3 6.3l1.4 1.4m8.6 8.6 1.4 1.4m0-11.4-1.4 1.4m-8.6 8.6-1.4 1.4',
    moon: 'M10 6a6.3 6.3 0 1 0 8 8 7 7 0 0 1-8-8',
  };
</script>

<script lang="ts">
  import { isOpponent, type OpponentId } from '../game/opponents';
  import type { Directory, Face } from '../game/people';
  import { forBoth, isComputer, personIdOf, type Both } from '../game/player';
  import { playerOne, type Game } from '../game/record';
  import { calm } from './moods';

  /** `mood` is one of `moods`, for an opponent. */
  const { name, mood = calm }: { name: EmblemName; mood?: string } = $props();
</script>

{#if name === 'sun' || name === 'moon'}
  <svg viewBox="0 0 24 24" aria-hidden="true" class={['sign', name]}><path d={SIGNS[name]} /></svg>
{:else}
  <svg viewBox="0 0 48 48" aria-hidden="true">
    <image href="faces/{name}.svg" width="48" height="48" />
    {#if isOpponent(name)}<path d={mood} />{/if}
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
    fill: none;
    stroke: #33241f;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
    forced-color-adjust: none;
  }

  .sign {
    background: var(--moon);
    fill: #fff8e4;
    stroke: #fff8e4;
    stroke-width: 1.5;
  }

  .sun {
    background: var(--sun);
  }
</style>
