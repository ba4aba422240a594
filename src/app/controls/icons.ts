// Stroked paths on a 24-unit square. As constants, each is built into only the parts that use it.

export const play = 'M8 6h8a6 6 0 0 1 0 12H8A6 6 0 0 1 8 6M8 12h.1M12 10h.1M12 14h.1M16 12h.1';
export const home = 'M4 11 12 4l8 7v9h-5.5v-5.5h-5V20H4z';
export const start = 'M8 5v14l11-7z';
export const down = 'm7 10 5 5 5-5';
export const together =
  'M8 11a3 3 0 1 0-.01 0M2.5 19c0-6 11-6 11 0M16.5 11a2.5 2.5 0 1 0-.01 0M16.5 14.3c3 0 5 1.7 5 4.7';
export const letter = 'M4 6h16v12H4zM4 7l8 6 8-6';
export const puzzle = 'M5 8h4a2.3 2.3 0 1 1 4 0h4v4a2.3 2.3 0 1 1 0 4v4H5v-4a2.3 2.3 0 1 0 0-4z';
export const undo = 'M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4';
export const redo = 'm16 5 4 4-4 4m4-4H10a5 5 0 0 0 0 10h4';
export const plus = 'M12 5v14M5 12h14';
export const more = 'M5 11.2a.8.8 0 1 0 .1 0M12 11.2a.8.8 0 1 0 .1 0M19 11.2a.8.8 0 1 0 .1 0';
export const close = 'm6 6 12 12M18 6 6 18';
export const help =
  'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.5M12 16.5v.1';
export const flag = 'M6 21V4h12l-3 4.5 3 4.5H6';
export const swap = 'M8 20V4L4 8m12-4v16l4-4';
export const hint = 'M9 17.5h6M10 21h4M9 14.5a6 6 0 1 1 6 0z';
export const share = 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2';
export const link =
  'm9.5 14.5 5-5M11 6l1-1a4.95 4.95 0 0 1 7 7l-1 1M13 18l-1 1a4.95 4.95 0 0 1-7-7l1-1';
export const bin = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';
export const back = 'm15 5-7 7 7 7';
export const next = 'm9 5 7 7-7 7';
export const upload = 'M12 15V4M8 8l4-4 4 4M5 20h14';
export const analyse = 'M4 4v16h16M8 15l4-5 3 3 5-7';
export const edit = 'm4 20 1-5L16 4l4 4L9 19zM14 6l4 4';
export const check = 'm5 13 4 4L19 7';
export const download = 'M12 4v11m-4-4 4 4 4-4M5 20h14';
export const qr = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v2M14 20h2M20 20h.1';
export const dots = 'M12 5a.6.6 0 1 0 .1 0M12 11.4a.6.6 0 1 0 .1 0M12 17.8a.6.6 0 1 0 .1 0';
export const hand =
  'M8.5 14V4a1.7 1.7 0 0 1 3.4 0v6l5.6 1q2 .5 1.7 2.6L18 21H9.5l-5-6.5q1.5-2.5 4 .5z';
export const erase = 'M9 5h11v14H9l-6-7zm3 4 5 6m0-6-5 6';
export const target = 'M12 3a9 9 0 1 0 .01 0M12 7.5a4.5 4.5 0 1 0 .01 0M12 12h.01';
export const clock = 'M12 3a9 9 0 1 0 .01 0M12 7v5l3 2';
export const smile = 'M12 3a9 9 0 1 0 .01 0M9 9.5v1m6-1v1m-6.5 4q3.5 3.5 7 0';
export const live =
  'M12 12h.01M8.5 8.5a5 5 0 0 0 0 7m7-7a5 5 0 0 1 0 7M5.5 5.5a9.2 9.2 0 0 0 0 13m13-13a9.2 9.2 0 0 1 0 13';
export const wave =
  'M8 12V6a1.3 1.3 0 0 1 2.6 0v4-5.5a1.3 1.3 0 0 1 2.6 0V10 5.5a1.3 1.3 0 0 1 2.6 0V11 8a1.3 1.3 0 0 1 2.6 0v7q0 6-6 6c-4 0-5-3-8-8q1.5-2 3.6 1zM3 7q.3-2.5 2.5-3.5';
export const star = 'm12 3.5 2.6 5.6 6 .8-4.4 4.2 1.1 6-5.3-2.9-5.3 2.9 1.1-6L3.4 9.9l6-.8z';
export const gasp = 'M12 3a9 9 0 1 0 .01 0M9 9v1m6-1v1m-3 3.5a1.7 2 0 1 0 .01 0';
export const heart = 'M12 20C1 13 3 5 8 5q2.5 0 4 2.5Q13.5 5 16 5c5 0 7 8-4 15z';
