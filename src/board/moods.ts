// An opponent's eyes and mouth, as stroked paths that fit every one of their pictures.

export const calm = 'M19.5 26a1 1 0 1 0 .1 0M28.5 26a1 1 0 1 0 .1 0M21.5 32.5q2.5 2.3 5 0';
export const glad = 'M17.5 27.7q2-3.4 4 0m5 0q2-3.4 4 0M20 31.7q4 1 8 0c-1 4.6-7 4.6-8 0z';
export const amazed =
  'M19.5 25.4a1 1.5 0 1 0 .1 0M28.5 25.4a1 1.5 0 1 0 .1 0M24 31.3a1.8 2.1 0 1 0 .1 0';
export const thoughtful = 'M20.5 25.7a.9.9 0 1 0 .1 0M29.5 25.7a.9.9 0 1 0 .1 0M24 33.2l3.2-.5';
