import { join } from 'node:path';
import { expect } from '@playwright/test';
import { readCatalog } from '../../../server/platform/locale/catalogs';

export const VIETNAMESE = { locale: 'vi-VN' };

const catalog = readCatalog(join(__dirname, '../../../locales/vi.po'));
const kept = new Set(Object.values(catalog));
const english = Object.keys(catalog)
  .map((key) => key.split('\u0004').at(-1))
  .filter((text) => !kept.has(text));

/** No text or label is English that has a translation. `names` are the studio's own data. */
export async function expectNoEnglish(page, names: string[] = []) {
  await expect(page.locator('.skeleton')).toHaveCount(0);
  const texts = await page.evaluate(() =>
    [...document.body.querySelectorAll('*')].flatMap((element) => [
      ...['aria-label', 'title', 'placeholder'].map((name) => element.getAttribute(name)),
      ...[...element.childNodes].map((node) => node.nodeValue?.trim()),
    ]),
  );
  const shown = new Set(texts);
  expect(english.filter((text) => shown.has(text) && !names.includes(text))).toEqual([]);
}
