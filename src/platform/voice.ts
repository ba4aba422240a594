import { on } from 'svelte/events';

/**
 * Says some words with a voice that is on this device, if it has one for the language. Any other voice
 * would send them over the network. Gives the way to stop.
 */
export function say(text: string, language: string): () => void {
  if (!('speechSynthesis' in window)) return () => {};
  let isSaid = false;
  function speak(): void {
    const voices = speechSynthesis
      .getVoices()
      .filter(({ localService, lang }) => localService && lang.split(/[-_]/)[0] === language);
    const voice = voices.find((each) => each.default) ?? voices[0];
    if (!voice || isSaid) return;
    isSaid = true;
    speechSynthesis.speak(
      Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 }),
    );
  }
  speak();
  // Some browsers list their voices only a moment after they are first asked.
  const stopListening = on(speechSynthesis, 'voiceschanged', speak);
  return () => {
    stopListening();
    if (isSaid) speechSynthesis.cancel();
  };
}
