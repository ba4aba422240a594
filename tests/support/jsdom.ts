import { afterEach, expect, vi } from 'vitest';

// Svelte only warns of faults such as a derived value that has stopped updating.
const warn = vi.spyOn(console, 'warn');
afterEach(() => expect(warn.mock.calls.splice(0)).toEqual([]));

// What jsdom lacks, in just enough detail for the components.
HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};
Element.prototype.animate = Element.prototype.scrollIntoView = () => {};
window.matchMedia = () => ({ matches: false });
window.ResizeObserver = class {
  observe() {}
  unobserve() {}
  disconnect() {}
};
window.IntersectionObserver = window.ResizeObserver;
