import { type Browser, chromium, type Page } from '@playwright/test';
import { findOnPath } from '../cli/local/programs';

const PROGRAMS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

export const SLOW_ROUND_TRIP_MS = 150;

export function launchBrowser(): Promise<Browser> {
  const executablePath = process.env.CHROMIUM_PATH || findOnPath(PROGRAMS)[0];
  return chromium.launch({ executablePath, args: ['--disable-gpu'] });
}

/** With an empty token, it is a visitor's. */
export async function pageSignedIn(browser: Browser, origin: string, token: string): Promise<Page> {
  const context = await browser.newContext({
    baseURL: origin,
    locale: 'en-GB',
    viewport: { width: 1440, height: 860 },
    storageState: {
      cookies: [],
      origins: [{ origin, localStorage: token ? [{ name: 'token', value: token }] : [] }],
    },
  });
  return context.newPage();
}

/** Adds 150 ms to each round trip, and may slow the page's CPU down. */
export async function slowDown(page: Page, cpuTimes = 1): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: SLOW_ROUND_TRIP_MS,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });
  await session.send('Emulation.setCPUThrottlingRate', { rate: cpuTimes });
}

/** Code for the page. It gives the time at which the first frame that meets the condition is laid out. */
export const timeWhen = (condition: string): string => `new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error('It did not show within 30 s')), 30000);
  const layOut = () => (document.body.offsetHeight, performance.now());
  const look = () => (${condition}) ? resolve(layOut()) : requestAnimationFrame(look);
  requestAnimationFrame(look);
})`;

export const SHOWS_CARDS =
  "document.querySelector('.work-card') && !document.querySelector('.skeleton')";

/** From the start of the navigation until the frame in which the condition holds. */
export async function timeOpening(
  page: Page,
  path: string,
  condition = SHOWS_CARDS,
): Promise<number> {
  await page.goto('about:blank');
  await page.goto(path, { waitUntil: 'commit' });
  return page.evaluate<number>(timeWhen(condition));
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
