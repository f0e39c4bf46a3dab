// Runs every test, or one of the long suites, after installing and building whatever is missing.
import { createRequire } from 'node:module';
import { prepareCheckout, run } from '../cli/prepare-checkout.mjs';

await prepareCheckout();

const require = createRequire(import.meta.url);
const { installCommandFor, obtain } = require('../dist/cli/local/programs.js');

const CHROMIUM = {
  title: 'Chromium',
  // The headless shell opens no window for each page, and so runs the journeys faster.
  programs: [
    'chromium-headless-shell',
    'chromium',
    'chromium-browser',
    'google-chrome',
    'Google Chrome',
  ],
  folders: ['/Applications/Google Chrome.app/Contents/MacOS'],
  apt: 'chromium-headless-shell',
};

async function findChromium() {
  const installed = process.env.CHROMIUM_PATH || (await obtain(CHROMIUM));
  if (installed) return installed;
  if ((await run('npx', ['playwright', 'install', '--no-shell', 'chromium'])) === 0) {
    return require('@playwright/test').chromium.executablePath();
  }
  console.error(
    `The browser tests need Chromium. Set CHROMIUM_PATH, or run: ${installCommandFor([CHROMIUM])}`,
  );
  process.exit(1);
}

const [suite] = process.argv.slice(2);
const env = suite ? process.env : { ...process.env, CHROMIUM_PATH: await findChromium() };
const steps = suite
  ? [['npx', ['jest', '--runInBand', '--testMatch', `**/test/${suite}/*.suite.ts`]]]
  : [
      ['node', ['scripts/generate-api-types.mjs', '--check']],
      ['npx', ['jest']],
      ['npx', ['playwright', 'test']],
    ];
for (const [command, args] of steps) {
  const code = await run(command, args, { env });
  if (code !== 0) process.exit(code);
}
