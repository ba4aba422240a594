const PATTERNS: Record<string, number[]> = {
  drop: [6],
  store: [14],
  capture: [25, 40, 25],
  end: [30, 60, 30, 60, 80],
  refuse: [50],
};

export const canVibrate = (): boolean => 'vibrate' in navigator;

export function vibrate(name: string): void {
  const pattern = PATTERNS[name];
  if (pattern && canVibrate() && navigator.userActivation?.hasBeenActive)
    navigator.vibrate(pattern);
}
