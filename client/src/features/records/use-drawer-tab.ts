import { useUrlState } from '@/lib/url-state';

/** The open tab of a drawer, held in the URL. The first is the default. */
export function useDrawerTab<Tab extends string>(
  tabs: readonly [Tab, ...Tab[]],
): [Tab, (tab: Tab) => void] {
  const url = useUrlState();
  const [first] = tabs;
  return [
    url.choice('pane', tabs) ?? first,
    (tab) => url.set({ pane: tab === first ? null : tab }, { replace: true }),
  ];
}
