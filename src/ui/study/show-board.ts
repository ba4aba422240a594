/** For controls far down a panel, whose effect on the board would otherwise go unseen. */
export const showBoard = (): void =>
  document.querySelector('[data-board]')?.scrollIntoView({ block: 'nearest' });
