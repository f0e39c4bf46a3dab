import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from '@swc/core';
import { OLDEST_BROWSERS } from '../../client/browsers.cjs';
import { isTooNew, SCRIPT_FEATURES } from '../support/browsers/compat-data';
import { tooNewInScript, tooNewInStyles } from '../support/browsers/too-new';
import { PASSWORD } from '../support/caller';
import { addTask } from '../support/factories';
import { expect, PHONE, test } from './support/fixtures';
import { button, comment, commentBox, drawer, editor, nameBox } from './support/screen';

const ROOT = join(__dirname, '../..');
const BUILT = 'dist/client/assets';

// What the scans find, and why it is harmless. Read the code that uses a name before you add it.

const IN_OUR_SCRIPTS = {
  'our own fields': ['.command', '.connection'],
  'has a fallback': ['navigator.clipboard'],
  'used only beside Editor.js, which brings its own': ['.requestIdleCallback'],
};

const IN_DEPENDENCIES = {
  'their own fields':
    `.anchorElement .capture .config .drop .external .fence .fetchPriority .imageSizes
    .popover .Profiler .resize .segment .share .toArray .ViewTransition`.split(/\s+/),
  'used only where they exist': `.checkVisibility .clearImmediate .currentCSSZoom .keyboard
    .setImmediate .trustedTypes crypto.randomUUID JSON.isRawJSON navigation setImmediate`.split(
    /\s+/,
  ),
  'Editor.js brings its own': [
    '.cancelIdleCallback',
    '.requestIdleCallback',
    '.scrollIntoViewIfNeeded',
  ],
  'parts of React and socket.io that we do not use': ['.startViewTransition', 'WebTransport'],
};

const IN_STYLES = {
  'only a finish': [':selection', 'break-after: avoid', 'scrollbar-width', 'text-wrap'],
  'for a mouse, which iOS lacks': [
    'cursor: default',
    'cursor: pointer',
    'cursor: zoom-in',
    'resize',
  ],
};

/** Gives each finding with its file. */
function scan(folder, pattern, find, ...excuses) {
  const harmless = excuses.flatMap(Object.values).flat();
  const files = readdirSync(join(ROOT, folder), { recursive: true }).filter((file) =>
    pattern.test(file),
  );
  expect(files).not.toEqual([]);
  return files.flatMap((file) =>
    find(readFileSync(join(ROOT, folder, file), 'utf8'), file)
      .filter((name) => !harmless.includes(name))
      .map((name) => `${folder}/${file}: ${name}`),
  );
}

function tooNewInSource(source, file) {
  const parser = { syntax: 'typescript', tsx: file.endsWith('x') };
  return tooNewInScript(transformSync(source, { jsc: { parser, target: 'es2023' } }).code);
}

test('the scans tell what the oldest browsers lack from what they have', () => {
  for (const [code, name] of [
    ['AbortSignal.any([])', 'AbortSignal.any'],
    ['window.URL.parse(a)', 'URL.parse'],
    ['Object.groupBy(a, b)', 'Object.groupBy'],
    ['Promise.withResolvers()', 'Promise.withResolvers'],
    ['new Intl.Segmenter()', 'Intl.Segmenter'],
    ['a.checkVisibility()', '.checkVisibility'],
    ['a?.union(b)', '.union'],
    ['a.showPopover()', '.showPopover'],
    ['requestIdleCallback(a)', 'requestIdleCallback'],
    ['crypto.randomUUID()', 'crypto.randomUUID'],
  ])
    expect(tooNewInScript(code)).toEqual([name]);
  expect(() => tooNewInScript('/a/v')).toThrow(/flag/);
  expect(tooNewInScript('JSON.parse(a).toSorted().at(-1); /(?<=a)\\p{L}/u')).toEqual([]);

  for (const [code, name] of [
    ['a { field-sizing: content }', 'field-sizing'],
    ['a { color: light-dark(red, blue) }', 'light-dark()'],
    ['a { grid-template-rows: subgrid }', 'grid-template-rows: subgrid'],
    ['a:popover-open {}', ':popover-open'],
    ['a { b {} }', 'nesting'],
    ['@starting-style {}', '@starting-style'],
  ])
    expect(tooNewInStyles(code)).toEqual([name]);
  expect(tooNewInStyles('a:has(b) { height: calc(1dvh + 1px) }')).toEqual([]);
});

test('the client needs nothing that the oldest browsers lack', () => {
  expect([
    // Apart from the build, so that a dependency's excuse does not cover our own code.
    ...scan('client/src', /(?<!generated)\.tsx?$/, tooNewInSource, IN_OUR_SCRIPTS),
    ...scan('server/contract', /\.ts$/, tooNewInSource, IN_OUR_SCRIPTS),
    ...scan(BUILT, /\.js$/, tooNewInScript, IN_OUR_SCRIPTS, IN_DEPENDENCIES),
    ...scan(BUILT, /\.css$/, tooNewInStyles, IN_STYLES),
  ]).toEqual([]);
});

test('the guide states the oldest browsers', () => {
  const guide = readFileSync(join(ROOT, 'docs/guide.md'), 'utf8');
  for (const [browser, version] of Object.entries(OLDEST_BROWSERS))
    expect(guide).toMatch(new RegExp(`${browser.replace('_ios', '')}.*\\| ${version} `, 'i'));
});

/** Takes from the page all that one of the oldest browsers lacks, and what plain HTTP hides. */
async function removeNewerFeatures(page) {
  const newer = SCRIPT_FEATURES.filter(({ feature }) => isTooNew(feature)).map(({ path }) => path);
  await page.addInitScript(
    (paths) => {
      for (const path of paths) {
        const names = path.split('.');
        const name = names.pop();
        const owner = names.reduce((object, key) => object?.[key], window);
        if (owner) delete (Object.hasOwn(owner, name) ? owner : owner.prototype)?.[name];
      }
    },
    [...newer.toReversed(), 'Crypto.prototype.randomUUID', 'Navigator.prototype.clipboard'],
  );
  await page.reload();
  await page.addStyleTag({ content: 'textarea { field-sizing: fixed !important }' });
  const remaining = () => [AbortSignal.any, URL.canParse, Object.groupBy, crypto.randomUUID];
  expect(await page.evaluate(`(${remaining})().filter(Boolean).length`)).toBe(0);
}

async function expectAllLinesShown(box, atLeast) {
  const { lines, hidden } = await box.evaluate((element) => ({
    lines: element.clientHeight / parseFloat(getComputedStyle(element).lineHeight),
    hidden: element.scrollHeight - element.clientHeight,
  }));
  expect(Math.round(lines)).toBeGreaterThanOrEqual(atLeast);
  expect(hidden).toBeLessThanOrEqual(1);
}

test('without the newer features, someone signs in and writes several lines', async ({
  cast,
  world,
  open,
}) => {
  const description = JSON.stringify({ blocks: [{ type: 'code', data: { code: '1\n2\n3\n4' } }] });
  const task = await addTask(cast.lead, world.goal, { description });
  const page = await open(undefined, world.taskPath(task), PHONE);
  await removeNewerFeatures(page);
  await page.getByLabel('E-mail').fill(cast.member.member.email);
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Sign in').click();

  await nameBox(page).fill('A title that is too long for one line. '.repeat(3));
  await expectAllLinesShown(nameBox(page), 3);

  const code = page.locator('.ce-code__textarea');
  await editor(page).click();
  await expectAllLinesShown(code, 4);
  await code.pressSequentially('\n\n');
  await expectAllLinesShown(code, 6);
  await button(drawer(page), 'Save').click();

  await commentBox(page).fill('First\nSecond\nSee https://example.com/page');
  await expectAllLinesShown(commentBox(page), 3);
  const { height } = await commentBox(page).boundingBox();
  await button(page, 'Send').click();
  await expect(comment(page, 'Second').getByRole('link', { name: /example/ })).toBeVisible();
  expect((await commentBox(page).boundingBox()).height).toBeLessThan(height);
});
