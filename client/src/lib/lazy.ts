import { type FC, createElement, lazy, useState } from 'react';

const PRELOAD_DELAY_MS = 1500;

const preloaders = new WeakMap<object, () => void>();

/** Keeps code out of the first download, but fetches it soon after, so that it is there offline. */
export function lazyAndPreloaded<Props extends object>(
  load: () => Promise<{ default: FC<Props> }>,
): FC<Props> {
  const Lazy = lazy(load);
  let loaded: FC<Props> | undefined;
  const fetchCode = (): void => {
    if (loaded || !navigator.onLine) return;
    load().then(
      (module) => (loaded = module.default),
      () => undefined,
    );
  };
  // `lazy` suspends once even when the code is there, and React then shows the fallback for 300 ms.
  const Preloaded: FC<Props> = (props) => createElement(useState(() => loaded ?? Lazy)[0], props);
  preloaders.set(Preloaded, fetchCode);
  setTimeout(fetchCode, PRELOAD_DELAY_MS);
  return Preloaded;
}

/** Fetches these components at the caller's first render, without waiting for the delay. */
export function usePreload(components: (object | undefined)[]): void {
  useState(() => components.forEach((component) => component && preloaders.get(component)?.()));
}
