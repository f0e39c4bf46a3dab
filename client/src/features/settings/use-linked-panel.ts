import { type RefObject, useEffect, useEffectEvent, useRef } from 'react';
import { useUrlState } from '@/lib/url-state';

/** Brings a panel into view when the URL names it, once the panel has its full height. */
export function useLinkedPanel(name: string, isLoaded: boolean): RefObject<HTMLElement | null> {
  const panel = useRef<HTMLElement>(null);
  const url = useUrlState();
  const isAsked = url.text('panel') === name;

  const show = useEffectEvent(() => {
    panel.current?.scrollIntoView({ block: 'nearest' });
    panel.current?.focus({ preventScroll: true });
    // So that the same link works a second time.
    url.set({ panel: null }, { replace: true });
  });
  useEffect(() => {
    if (isAsked && isLoaded) show();
  }, [isAsked, isLoaded]);

  return panel;
}
