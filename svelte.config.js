export default {
  compilerOptions: {
    runes: true,
    discloseVersion: false,
    // Shorter than the default, and there are hundreds of them in the first load.
    cssHash: ({ hash, css }) => `s${hash(css).slice(-5)}`,
  },
};
