/** A struck note: its pitch in Hz, its start and length in seconds, and its loudness. */
type Note = readonly [pitch: number, at: number, length: number, gain: number];

const SOUNDS: Record<string, readonly Note[]> = {
  lift: [
    [1500, 0, 0.03, 0.04],
    [1900, 0.03, 0.03, 0.03],
  ],
  drop: [
    [420, 0.05, 0.07, 0.2],
    [2300, 0.05, 0.03, 0.07],
  ],
  store: [
    [260, 0.05, 0.14, 0.28],
    [1700, 0.05, 0.04, 0.07],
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
  end: [523, 659, 784, 1047].map((pitch, i) => [pitch, 0.12 * i, 0.6, 0.1]),
  refuse: [[150, 0, 0.14, 0.2]],
};

/** Keeps the context running between the stones of one move. */
const SILENT_TAIL: Note = [20, 0, 1.5, 0.001];

let context: AudioContext | undefined;
let sounding = 0;

/** Opening the audio device is slow, so it is best done before the first move needs it. */
export function prepareSound(): void {
  if (context || !('AudioContext' in window)) return;
  context = new AudioContext();
  // The first oscillator builds its wave tables.
  new OscillatorNode(context);
  context.suspend().catch(() => {});
}

export function playSound(name: string): void {
  prepareSound();
  // Browsers refuse audio until the page has been touched.
  const audio = context;
  if (!audio || document.hidden || navigator.userActivation?.hasBeenActive === false) return;
  // Building the notes can wait until the tap that caused them has been painted.
  requestAnimationFrame(() => setTimeout(() => strike(audio, SOUNDS[name] ?? [])));
  audio.resume().catch(() => {});
}

function strike(audio: AudioContext, notes: readonly Note[]): void {
  // No two stones sound quite alike.
  const detune = (Math.random() - 0.5) * 160;
  for (const [frequency, at, length, gain] of [...notes, SILENT_TAIL]) {
    const start = audio.currentTime + at;
    const tone = new OscillatorNode(audio, { frequency, detune: length < 0.15 ? detune : 0 });
    const volume = new GainNode(audio, { gain });
    volume.gain.setValueAtTime(gain, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
    sounding++;
    // A running context keeps the audio hardware awake, so it sleeps after the last note.
    tone.onended = () => --sounding === 0 && audio.suspend().catch(() => {});
  }
}
