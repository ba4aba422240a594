import type { ManifestOptions } from 'vite-plugin-pwa';

const screenshot = (
  name: string,
  form_factor: 'narrow' | 'wide',
  sizes: string,
  label: string,
) => ({
  src: `${name}.jpg`,
  type: 'image/jpeg',
  form_factor,
  sizes,
  label,
});

export const manifest: Partial<ManifestOptions> = {
  name: 'Kalah',
  short_name: 'Kalah',
  description: 'Mancala for two on one phone, or against the computer. Works offline.',
  categories: ['games'],
  display: 'standalone',
  launch_handler: { client_mode: 'navigate-existing' },
  share_target: {
    action: './',
    method: 'GET',
    enctype: 'application/x-www-form-urlencoded',
    params: { title: 'title', text: 'text', url: 'url' },
  },
  theme_color: '#1a2923',
  background_color: '#1a2923',
  shortcuts: [
    { name: 'Games', url: './#/games' },
    { name: 'Today’s puzzle', url: './#/learn/puzzles/today' },
    { name: 'Analyse', url: './#/analyse' },
  ],
  screenshots: [
    screenshot('phone-home', 'narrow', '780x1688', 'Home offers an opponent who suits you'),
    screenshot('phone', 'narrow', '780x1688', 'A game against the computer'),
    screenshot('phone-review', 'narrow', '780x1688', 'A review in three moments'),
    screenshot('desktop', 'wide', '1280x720', 'The study board'),
  ],
  icons: [
    { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
};
