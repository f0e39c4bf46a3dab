import type { ReactNode } from 'react';
import { useUrlState } from '@/lib/url-state';
import { RequestDrawer } from '../time-requests/RequestDrawer';

/** The time request that the URL names, over whatever else is open. */
export function LinkedRequest(): ReactNode {
  const url = useUrlState();
  const id = url.ids('request')?.[0];
  const close = (): void => url.set({ request: null }, { replace: true });
  return id && <RequestDrawer key={id} id={id} onClose={close} />;
}
