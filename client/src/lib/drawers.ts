import { useLocation, useParams } from 'wouter';
import { DRAWER_KINDS, type DrawerKind, segmentOf } from '@contract/record-kinds';
import { useUrlState } from './url-state';

export interface DrawerRef {
  kind: DrawerKind;
  /** A record's, or `CREATE`. */
  id: string;
}

export interface Drawers {
  /** The path of the page under the drawers. */
  page: string;
  /** Outermost first. Undefined if the path makes no sense. */
  stack: DrawerRef[] | undefined;
  hrefOf: (kind: DrawerKind, id: string) => string;
  /** For a drawer that closes back to the open one. */
  nestedHrefOf: (kind: DrawerKind, id: string) => string;
  open: (kind: DrawerKind, id: string, options?: { replace?: boolean }) => void;
  openNested: (kind: DrawerKind, id: string) => void;
  close: () => void;
}

function stackIn(segments: string[]): DrawerRef[] | undefined {
  if (segments.length === 0) return [];
  const [word, id, ...rest] = segments;
  const kind = DRAWER_KINDS.find((each) => segmentOf(each) === word);
  const inner = stackIn(rest);
  return kind && id && inner ? [{ kind, id: id.toLowerCase() }, ...inner] : undefined;
}

/** Each `/{kind}/{id}` that the route's wildcard matched is a drawer. The last one is shown. */
export function useDrawers(): Drawers {
  const [path, navigate] = useLocation();
  const url = useUrlState();
  const wildcard = useParams()['*'] ?? '';
  const page = path.slice(0, path.length - wildcard.length).replace(/\/$/, '');
  const segments = wildcard.split('/').filter(Boolean);
  const pathOf = (...parts: string[]): string => [page, ...parts].join('/');

  const stack = stackIn(segments);

  // A release item's tasks and bugs open from its tabs, and close to them.
  const closed = url.keeping(pathOf(...segments.slice(0, -2)));
  const tab = stack?.at(-1)?.kind === 'task' ? 'tasks' : 'issues';
  const pane =
    stack?.at(-2)?.kind === 'release-item' ? `${closed.includes('?') ? '&' : '?'}pane=${tab}` : '';
  return {
    page,
    stack,
    hrefOf: (kind, id) => url.keeping(pathOf(segmentOf(kind), id)),
    nestedHrefOf: (kind, id) => url.keeping(pathOf(...segments, segmentOf(kind), id)),
    open: (kind, id, options) => url.go(pathOf(segmentOf(kind), id), options),
    openNested: (kind, id) => url.go(pathOf(...segments, segmentOf(kind), id)),
    // Replacing keeps Back from leading to a record that was just deleted, or a form that was sent.
    close: () => navigate(closed + pane, { replace: true }),
  };
}
