import { createElement, type FC, type ReactNode, useEffect, useEffectEvent, useState } from 'react';

/** The page that is opening goes first. */
const PRELOAD_DELAY_MS = 1500;
const DRAWER_PRELOAD_DELAY_MS = 300;

type Load<Props> = () => Promise<{ default: FC<Props> }>;

/** It shows `fallback` until its code is there. A failure to load is thrown where it is rendered. */
export interface Lazy<Props> extends FC<Props & { fallback?: ReactNode }> {
  preload: () => Promise<unknown>;
}

/** In place of React's own, whose Suspense holds a fallback for 300 ms however soon the code arrives. */
export function lazy<Props extends object>(load: Load<Props>): Lazy<Props> {
  let loaded: FC<Props> | undefined;
  const preload = async (): Promise<FC<Props>> => (loaded ??= (await load()).default);

  function LazyComponent({ fallback, ...props }: Props & { fallback?: ReactNode }): ReactNode {
    const [state, setState] = useState<{ Loaded?: FC<Props>; error?: Error }>({ Loaded: loaded });
    useEffect(() => {
      if (state.Loaded) return;
      preload().then(
        (Loaded) => setState({ Loaded }),
        (error: Error) => setState({ error }),
      );
    }, [state.Loaded]);
    if (state.error) throw state.error;
    return state.Loaded ? createElement(state.Loaded, props as Props) : fallback;
  }
  return Object.assign(LazyComponent, { preload });
}

function preloadQuietly(component: object | undefined): void {
  if (navigator.onLine)
    (component as Partial<Lazy<object>> | undefined)?.preload?.().catch(() => undefined);
}

let start: () => void;
const started = new Promise<void>((resolve) => (start = resolve));

/** Call it once a member's page is drawn. */
export const startPreloading = (): void => start();

/** Keeps code out of the first download, but fetches it soon after, so that it is there offline. */
export function lazyAndPreloaded<Props extends object>(load: Load<Props>): Lazy<Props> {
  const component = lazy(load);
  void started.then(() => setTimeout(preloadQuietly, PRELOAD_DELAY_MS, component));
  return component;
}

/** Fetches these components just after the caller is drawn. */
export function usePreload(
  components: (object | undefined)[],
  delayMs = DRAWER_PRELOAD_DELAY_MS,
): void {
  const preload = useEffectEvent(() => components.forEach(preloadQuietly));
  useEffect(() => {
    if (delayMs === 0) return preload();
    const timer = setTimeout(() => preload(), delayMs);
    return () => clearTimeout(timer);
  }, [delayMs]);
}
