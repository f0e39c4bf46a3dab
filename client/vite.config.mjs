import react from '@vitejs/plugin-react';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { defineConfig, runnerImport } from 'vite';
import { OLDEST_BROWSERS } from './browsers.cjs';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const API = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

const TARGET = Object.entries(OLDEST_BROWSERS).map(
  ([browser, version]) => browser.replace('safari_ios', 'ios') + version,
);

/** Spares the API from compressing the same files for every visitor. */
const precompress = {
  name: 'precompress',
  writeBundle({ dir }, bundle) {
    for (const name of Object.keys(bundle).filter((each) => /\.(js|css)$/.test(each))) {
      const path = join(dir, name);
      const bytes = readFileSync(path);
      writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
      writeFileSync(
        `${path}.br`,
        brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
      );
    }
  },
};

const { isInClient, readCatalog } = (
  await runnerImport(pathOf('../server/platform/locale/catalogs.ts'))
).module;

const catalogs = {
  name: 'catalogs',
  load: (id) =>
    id.endsWith('.po') ? `export default ${JSON.stringify(readCatalog(id, isInClient))}` : null,
};

/** What every page needs runs only once its language is there, but need not wait for that to download. */
const preloadBase = {
  name: 'preload-base',
  transformIndexHtml: (_html, { bundle = {} }) =>
    Object.values(bundle)
      .filter(
        ({ type, name }) =>
          type === 'chunk' && ['base', 'start', 'rolldown-runtime'].includes(name),
      )
      .map(({ fileName }) => ({
        tag: 'link',
        attrs: { rel: 'modulepreload', crossorigin: true, href: `/${fileName}` },
        injectTo: 'head',
      })),
};

/** Each stroke of an icon has a random React key, which does not compress. Strokes never move, so only development needs them. */
const dropIconKeys = {
  name: 'drop-icon-keys',
  apply: 'build',
  transform: (code, id) =>
    /lucide-react\/.*\/icons\//.test(id) ? code.replaceAll(/key: "\w+"/g, '') : null,
};

const modules = (...names) => new RegExp(names.join('|'));

/** What a board shares with the project list, and with most other pages. */
const LIST_PARTS = [
  'fields/(FacetFilter|FindBox|SortFilter)',
  'ui/(Tabs|Priority|Progress|Stepper)\\.tsx',
  'TrashButton',
  'projects/(project-labels|queries)',
  'lucide-react/.*/(circle-dot|arrow-up|arrow-down)\\.',
  'person-options',
  'use-is-narrow',
  // The palette's, so that it can follow any page without the board's code.
  'lib/drawers',
  'lucide-react/.*/link-horizontal\\.',
];

/**
 * Each takes all that its modules import, unless an earlier one has. So the pages that people open first
 * load little else. Left alone, each icon or field that two screens share would be a request of its own.
 */
const CHUNK_GROUPS = [
  { name: 'boot', tags: ['$initial'] },
  {
    name: 'base',
    test: modules('app/start', 'ui/(Picker|Logo)', 'fields/TextField', 'upload-list'),
  },
  { name: 'sign-in', test: modules('auth/SignInPage') },
  { name: 'shell', test: modules('app/SignedIn', ...LIST_PARTS) },
  { name: 'socket', test: modules('live/socket-io') },
  { name: 'board', test: modules('project-page/(ProjectPage|BoardTab)') },
  { name: 'projects', test: modules('projects/ProjectsPage') },
  { name: 'palette', test: modules('search/Palette\\.tsx', 'ui/OptionList') },
  { name: 'workspace', test: modules('workspace/Workspace\\.tsx') },
  {
    name: 'kit',
    minShareCount: 2,
    test: (id) =>
      /lucide-react|\/(ui|lib|contract)\//.test(id) &&
      !/primereact|ui\/(Table|Pager|Chart)|markdown/.test(id),
  },
  // One chunk: merging smaller ones by size makes them import each other, and some then run too early.
  { name: 'shared', minShareCount: 2, test: /features\/(?!settings|processes|resources|points)/ },
];

/** Has Chromium compile these while they download, and not a function at a time during the first render. */
const compileHintFor = ({ name }) =>
  ['base', 'shell', 'board'].includes(name) ? '//# allFunctionsCalledOnLoad' : '';

export default defineConfig({
  plugins: [react(), catalogs, dropIconKeys, preloadBase, precompress],
  resolve: { alias: { '@': pathOf('./src'), '@contract': pathOf('../server/contract') } },
  build: {
    // Newer syntax is rewritten for these. A test looks for newer APIs, which are not.
    target: TARGET,
    cssTarget: TARGET,
    outDir: pathOf('../dist/client'),
    emptyOutDir: true,
    manifest: true,
    modulePreload: { polyfill: false },
    cssCodeSplit: false,
    // A test keeps the first pages within their own limits.
    chunkSizeWarningLimit: 700,
    rolldownOptions: {
      // Radix names each of its functions with this, which would keep the unused ones.
      treeshake: { manualPureFunctions: ['__name'] },
      output: { codeSplitting: { groups: CHUNK_GROUPS }, postBanner: compileHintFor },
    },
    // The content security policy allows no fonts from data URLs.
    assetsInlineLimit: 0,
  },
  server: { proxy: { '/v1': API, '/v2': API, '/socket.io': { target: API, ws: true } } },
});
