/** Stroked paths on a 24-unit square. */
export const ICONS = {
  play: 'M8 6h8a6 6 0 0 1 0 12H8A6 6 0 0 1 8 6M8 12h.1M12 10h.1M12 14h.1M16 12h.1',
  settings: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6',
  undo: 'M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4',
  redo: 'm16 5 4 4-4 4m4-4H10a5 5 0 0 0 0 10h4',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  more: 'M4 7h16M4 12h16M4 17h16',
  close: 'm6 6 12 12M18 6 6 18',
  help: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.5M12 16.5v.1',
  flag: 'M6 21V4h12l-3 4.5 3 4.5H6',
  swap: 'M8 20V4L4 8m12-4v16l4-4',
  hint: 'M9 17.5h6M10 21h4M9 14.5a6 6 0 1 1 6 0z',
  download: 'M12 4v11m-4-4 4 4 4-4M5 20h14',
};

export type IconName = keyof typeof ICONS;
