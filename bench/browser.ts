import { type Browser, chromium, type Page } from '@playwright/test';
import { findOnPath } from '../cli/local/programs';

const PROGRAMS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

export function launchBrowser(): Promise<Browser> {
  const executablePath = process.env.CHROMIUM_PATH || findOnPath(PROGRAMS)[0];
  return chromium.launch({ executablePath, args: ['--disable-gpu'] });
}

export async function pageSignedIn(browser: Browser, origin: string, token: string): Promise<Page> {
  const context = await browser.newContext({
    baseURL: origin,
    viewport: { width: 1440, height: 860 },
    storageState: {
      cookies: [],
      origins: [{ origin, localStorage: [{ name: 'token', value: token }] }],
    },
  });
  return context.newPage();
}

/** The milliseconds between frames while something is done. The code in quotes runs in the page. */
export async function framesDuring(page: Page, action: () => Promise<unknown>): Promise<number[]> {
  await page.evaluate(`{
    const times = (window.frameTimes = []);
    const note = (time) => window.frameTimes === times && times.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
  }`);
  await action();
  const times = await page.evaluate<number[]>('(window.frameTimes = [...window.frameTimes])');
  return times.slice(1).map((time, index) => time - (times[index] ?? 0));
}
