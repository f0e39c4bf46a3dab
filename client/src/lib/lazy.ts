import { type ComponentType, lazy, type LazyExoticComponent } from 'react';

const PRELOAD_DELAY_MS = 1500;

/** Keeps code out of the first load, but fetches it soon after, so that it is there even offline. */
export function lazyAndPreloaded<Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): LazyExoticComponent<ComponentType<Props>> {
  setTimeout(() => navigator.onLine && load().catch(() => undefined), PRELOAD_DELAY_MS);
  return lazy(load);
}
