import { sveltekit } from '@sveltejs/kit/vite';
import { SvelteKitPWA } from '@vite-pwa/sveltekit';
import { defineConfig } from 'vitest/config';
import { chunkGroups, FIRST_CHUNK } from './scripts/chunks.ts';
import { compileHint } from './scripts/compile-hint.ts';
import { filmColumns } from './scripts/film-columns.ts';
import { messages } from './scripts/messages/plugin.ts';
import { pictureColumns } from './scripts/picture-columns.ts';
import { withChecksums } from './scripts/precache.ts';
import { staticLinksOnly } from './scripts/static-links.ts';
import { wordLists } from './scripts/word-lists.ts';

/** The oldest supported browsers. before-paint.js turns older ones away. */
const BROWSERS = ['ios16.4', 'safari16.4', 'chrome117', 'edge117', 'firefox121'];

export default defineConfig({
  plugins: [
    messages,
    filmColumns,
    pictureColumns,
    wordLists,
    staticLinksOnly,
    compileHint,
    sveltekit(),
    SvelteKitPWA({
      strategies: 'injectManifest',
      srcDir: 'src',
      filename: 'service-worker.ts',
      injectRegister: false,
      // static/manifest.webmanifest has relative addresses, so it holds under any base path.
      manifest: false,
      injectManifest: {
        globPatterns: [
          'client/**/*.{js,css,svg,woff2,webmanifest}',
          'client/languages/*.json',
          'client/*licences.txt',
          // Each page repeats the styles, so only the play screen and the empty one are kept.
          'prerendered/pages/{,any/}index.html'
        ],
        // The first styles are in the pages, and a cached app reads all its messages at once.
        globIgnores: ['**/*.png', `**/${FIRST_CHUNK}.*.css`, '**/*.first.json'],
        manifestTransforms: [withChecksums]
      }
    })
  ],
  define: { 'process.env.NODE_ENV': JSON.stringify(process.env.NODE_ENV ?? 'production') },
  build: {
    target: BROWSERS,
    // The table of each lazy part's scripts would cost the first guess 1 KB, and they are cached.
    modulePreload: { polyfill: false, resolveDependencies: () => [] },
    license: { fileName: 'library-licences.txt' },
    rolldownOptions: {
      optimization: { inlineConst: { mode: 'all' } },
      output: { codeSplitting: { groups: chunkGroups } }
    }
  },
  worker: { format: 'es' },
  test: {
    include: ['{src,scripts}/**/*.test.ts'],
    setupFiles: ['tests/seed.ts'],
    testTimeout: 30_000
  }
});
