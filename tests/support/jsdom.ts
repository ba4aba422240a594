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
