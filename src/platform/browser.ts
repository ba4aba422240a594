/* Which browser this is, for behaviour that no feature test can tell. */

/** Every browser there is Safari inside. An iPad calls itself a Mac, but no Mac has a touch screen. */
export function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}

/** Other browsers on a Mac say "Safari" too, but give no "Version". */
export const isSafari = (): boolean =>
  isIos() || /Macintosh.*Version\/.*Safari/.test(navigator.userAgent);

export const isChromiumOnAndroid = (): boolean => /Android.*Chrome\//.test(navigator.userAgent);
