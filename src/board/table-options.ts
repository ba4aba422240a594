import type { Directory } from '../game/people';
import type { Player } from '../game/player';
import type { Seat } from '../game/position';
import { playerOne, type Game, type Match } from '../game/record';
import type { Caption, Voice } from '../words/game';
import type { PitMarks } from './cell-views';
import { emblemsOf, type Emblems } from './Emblem.svelte';
import type { BoardState } from './playback.svelte';

/** Who sits where. */
export interface Seating {
  voice: Voice;
  emblems: Emblems;
  /** The player at the near edge. */
  near: Player;
  /** The player with the first of the two colours. */
  sun: Player;
  /** Whose face is by the caption, if not the near player's. */
  speaker?: Player;
  /** Turns whatever is the far player's to face them. */
  faceToFace?: boolean;
  /** One of `moods`, for a computer opponent's face. */
  mood?: string;
  /** Its score is shown by the names. */
  match?: Match | null;
}

/** What the board shows and allows. */
export interface BoardOptions {
  /** By default, what the stones themselves show: sowing, over or waiting. */
  state?: BoardState;
  /** Whether somebody here is to move. They are, by default. */
  playable?: boolean;
  /** Whether pits show their numbers. Words that name a pit need them. */
  numbered: boolean;
  /** By the mover's pit. */
  marks: PitMarks;
  /** A cell to point out. */
  cursor?: number;
  /** In a live game, whether the relay is reached. */
  live?: 'on' | 'off';
  /** The player whose store is alight. */
  winner?: Player;
  /** Gives why a move is refused, if it is. */
  onplay(pit: number, seat: Seat): string | Caption | void;
}

export const seatingOf = (game: Game, people: Directory, voice: Voice): Seating => ({
  voice,
  emblems: emblemsOf(game, people),
  near: game.near,
  sun: playerOne(game),
});
