import { isChromiumOnAndroid } from './browser';

export type Cue =
  'lift' | 'knock' | 'drop' | 'store' | 'capture' | 'again' | 'gather' | 'end' | 'win' | 'refuse';

/** A struck note: its pitch in Hz, its start and length in seconds, and its loudness. */
type Note = readonly [pitch: number, at: number, length: number, gain: number];

const SOUNDS: Record<Cue, readonly Note[]> = {
  lift: [
    [1500, 0, 0.03, 0.04],
    [1900, 0.03, 0.03, 0.03],
  ],
  // A stone on bare wood, on other stones, and in the deeper store.
  knock: [[330, 0.1, 0.08, 0.26]],
  drop: [
    [2300, 0.1, 0.03, 0.11],
    [2900, 0.16, 0.025, 0.05],
    [420, 0.1, 0.05, 0.09],
  ],
  store: [
    [220, 0.1, 0.14, 0.28],
    [1700, 0.1, 0.04, 0.07],
  ],
  gather: [0, 1, 2, 3, 4].map((i) => [1500 + 230 * (i % 3), 0.22 + 0.04 * i, 0.05, 0.08]),
  capture: [
    [392, 0, 0.25, 0.14],
    [587, 0.1, 0.35, 0.14],
  ],
  again: [
    [659, 0, 0.18, 0.1],
    [880, 0.09, 0.3, 0.1],
  ],
  end: [[294, 0, 0.5, 0.08]],
  win: [523, 659, 784, 1047, 784, 1047, 1319].map((pitch, i) => [pitch, 0.11 * i, 0.7, 0.1]),
  refuse: [[150, 0, 0.14, 0.2]],
};

/** Longer than any sound, and than the gaps between the stones of one move. */
const AWAKE_MS = 1500;

let context: AudioContext | undefined;
let sleep: ReturnType<typeof setTimeout> | undefined;

/** Opening the device and building notes can wait until the tap that caused them has been painted. */
const afterPaint = (action: () => void) => requestAnimationFrame(() => setTimeout(action));

/**
 * A page's first context blocks it while the browser finds the audio device. One that is made and
 * closed in an idle moment spares the first move that wait.
 */
export function findAudioDevice(): void {
  if (!('requestIdleCallback' in window && 'AudioContext' in window)) return;
  requestIdleCallback(() => void (context ?? new AudioContext().close().catch(() => {})));
}

/**
 * Opens the audio device, and must be called from a gesture. On iOS a context that was made long after
 * one, or was interrupted, can stay silent while it says that it is running.
 */
export const openSound = (): void => void afterPaint(open);

function open(): void {
  if (context || !('AudioContext' in window)) return;
  const audio = (context = new AudioContext());
  audio.onstatechange = () => audio.state === 'interrupted' && closeSound();
  // Nothing is heard, and the device then goes to sleep.
  strike(audio, []);
}

/** For when the page is hidden or sound is interrupted. The next gesture opens it afresh. */
export function closeSound(): void {
  context?.close().catch(() => {});
  context = undefined;
}

export function playSound(cue: Cue): void {
  afterPaint(() => context && strike(context, SOUNDS[cue]));
}

function strike(audio: AudioContext, notes: readonly Note[]): void {
  if (audio.state !== 'running') audio.resume().catch(() => {});
  // A running context keeps the audio hardware awake.
  clearTimeout(sleep);
  sleep = setTimeout(() => audio.suspend().catch(() => {}), AWAKE_MS);
  // No two stones sound quite alike.
  const detune = (Math.random() - 0.5) * 160;
  for (const [frequency, at, length, gain] of notes) {
    const start = audio.currentTime + at;
    const tone = new OscillatorNode(audio, { frequency, detune: length < 0.15 ? detune : 0 });
    const volume = new GainNode(audio, { gain });
    volume.gain.setValueAtTime(gain, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

const VIBRATIONS: Partial<Record<Cue, number[]>> = {
  knock: [6],
  drop: [6],
  store: [14],
  capture: [25, 40, 25],
  win: [30, 60, 30, 60, 80],
  refuse: [50],
};

/** Desktop browsers and Firefox on Android may have the function, but it does nothing there. */
export const canVibrate = (): boolean => 'vibrate' in navigator && isChromiumOnAndroid();

export function vibrate(cue: Cue): void {
  const pattern = VIBRATIONS[cue];
  // Browsers refuse, and complain, until the page has been touched.
  if (pattern && canVibrate() && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate(pattern);
  }
}
