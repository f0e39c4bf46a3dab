import { QueryClientProvider } from '@tanstack/react-query';
import { atom, getDefaultStore } from 'jotai';
import { type ReactNode, useEffect, useState } from 'react';
import { t } from '@contract/message-text';
import { isAnythingUploading } from '../uploads/upload-list';
import { forgetSession } from '../session';
import { toast } from '../toasts';
import { glowIfTheirs } from './glow';
import { LiveCacheContext } from './hooks';
import { LiveCache } from './live-cache';
import { pendingWritesAtom } from './optimistic';

export type LiveStatus = 'connecting' | 'live' | 'reconnecting' | 'offline';
export const liveStatusAtom = atom<LiveStatus>('connecting');

/** The page is drawn first. Its answers say which versions they hold, so nothing is missed meanwhile. */
const CONNECT_DELAY_MS = 150;
const RETRY_MS = 3000;

const store = getDefaultStore();

function showStatus(isLive: boolean): void {
  const whileDown = navigator.onLine ? 'reconnecting' : 'offline';
  store.set(liveStatusAtom, isLive ? 'live' : whileDown);
}

/** Some browsers never fetch a script again that has failed once, so the person is told. */
async function connect(cache: LiveCache, signal: AbortSignal, isRetry = false): Promise<void> {
  const loaded = await import('./socket-io').catch(() => undefined);
  if (signal.aborted) return;
  if (loaded) return cache.connect(loaded.io);
  showStatus(false);
  if (!isRetry) toast(t('Live updates could not start. Reload the page if this lasts.'), 'error');
  setTimeout(() => void connect(cache, signal, true), RETRY_MS);
}

/** Creates a session's cache and socket, and reconnects when the browser goes online or offline. */
function openCache(token: string, signal: AbortSignal): LiveCache {
  const cache = new LiveCache({
    url: location.origin,
    token,
    onRefused: () => forgetSession(token),
    onStatus: showStatus,
    onPushed: glowIfTheirs,
  });
  const reconnect = (): void => {
    cache.connection.reconnect();
    showStatus(false);
  };
  const warnOfUnsentWrites = (event: Event): void => {
    if (store.get(pendingWritesAtom).length > 0 || isAnythingUploading()) event.preventDefault();
  };
  const noteIfAway = (): void => cache.presence.setAway(document.hidden);
  noteIfAway();
  document.addEventListener('visibilitychange', noteIfAway, { signal });
  window.addEventListener('online', reconnect, { signal });
  window.addEventListener('offline', reconnect, { signal });
  window.addEventListener('beforeunload', warnOfUnsentWrites, { signal });
  setTimeout(() => void connect(cache, signal), CONNECT_DELAY_MS);
  signal.addEventListener('abort', () => cache.close());
  return cache;
}

export function LiveProvider({
  token,
  children,
}: {
  token: string;
  children: ReactNode;
}): ReactNode {
  const [cache, setCache] = useState<LiveCache>();

  useEffect(() => {
    const session = new AbortController();
    // eslint-disable-next-line react-hooks/set-state-in-effect -- the socket lives as long as the effect
    setCache(openCache(token, session.signal));
    return () => session.abort();
  }, [token]);

  if (!cache) return null;
  return (
    <LiveCacheContext value={cache}>
      <QueryClientProvider client={cache.client}>{children}</QueryClientProvider>
    </LiveCacheContext>
  );
}
