import { useLocation } from 'wouter';
import {
  DRAWER_KINDS,
  type DrawerKind,
  PROJECTS_PATH,
  RELEASES_PATH,
  segmentOf,
} from '@contract/pages';
import { useUrlState } from './url-state';

/** The pages over which records open. Each `/{kind}/{id}` after one is a drawer; the last is shown. */
const PAGE = new RegExp(
  `^(?:${PROJECTS_PATH}/[^/]+|${RELEASES_PATH}/[^/]+|/workspace|/designer-zone|/members/[^/]+|/reports/players/[^/]+)`,
);

export interface DrawerPlace {
  kind: DrawerKind;
  /** A record's, or `CREATE`. */
  id: string;
}

export interface Drawers {
  /** Outermost first. Undefined if the path makes no sense. */
  stack: DrawerPlace[] | undefined;
  hrefOf: (kind: DrawerKind, id: string) => string;
  /** For a drawer that closes back to the open one. */
  nestedHrefOf: (kind: DrawerKind, id: string) => string;
  open: (kind: DrawerKind, id: string, options?: { replace?: boolean }) => void;
  openNested: (kind: DrawerKind, id: string) => void;
  close: () => void;
}

function stackIn(segments: string[]): DrawerPlace[] | undefined {
  if (segments.length === 0) return [];
  const [word, id, ...rest] = segments;
  const kind = DRAWER_KINDS.find((each) => segmentOf(each) === word);
  const inner = stackIn(rest);
  return kind && id && inner ? [{ kind, id: id.toLowerCase() }, ...inner] : undefined;
}

export function useDrawers(): Drawers {
  const [path, navigate] = useLocation();
  const url = useUrlState();
  const page = PAGE.exec(path)?.[0] ?? '';
  const segments = path.slice(page.length).split('/').filter(Boolean);
  const pathOf = (...parts: string[]): string => [page, ...parts].join('/');

  const stack = stackIn(segments);

  // A release item's bugs open from its Issues tab, and close to it.
  const closed = url.keeping(pathOf(...segments.slice(0, -2)));
  const pane =
    stack?.at(-2)?.kind === 'release-item' ? `${closed.includes('?') ? '&' : '?'}pane=issues` : '';

  return {
    stack,
    hrefOf: (kind, id) => url.keeping(pathOf(segmentOf(kind), id)),
    nestedHrefOf: (kind, id) => url.keeping(pathOf(...segments, segmentOf(kind), id)),
    open: (kind, id, options) => url.go(pathOf(segmentOf(kind), id), options),
    openNested: (kind, id) => url.go(pathOf(...segments, segmentOf(kind), id)),
    // Replacing keeps Back from leading to a record that was just deleted, or a form that was sent.
    close: () => navigate(closed + pane, { replace: true }),
  };
}
