import { validate as isUuid } from 'uuid';
import { useLocation, useSearchParams } from 'wouter';

type Value = string | readonly string[] | null | undefined;

export interface UrlState {
  text: (name: string) => string | undefined;
  list: (name: string) => string[] | undefined;
  ids: (name: string) => string[] | undefined;
  valid: (name: string, isValid: (value: string) => boolean) => string | undefined;
  /** Values that are not among the choices, as in a mistyped link, are ignored. */
  choice: <Choice extends string>(name: string, choices: readonly Choice[]) => Choice | undefined;
  choices: <Choice extends string>(
    name: string,
    choices: readonly Choice[],
  ) => Choice[] | undefined;
  set: (values: Record<string, Value>, options?: { replace?: boolean }) => void;
  /** Drops every other parameter. */
  replaceAll: (values: Record<string, Value>) => void;
  /** The current URL with these values changed. */
  hrefWith: (values: Record<string, Value>) => string;
  /** The path with the current query string, so that a drawer opens and closes over the same view. */
  keeping: (path: string) => string;
  go: (path: string, options?: { replace?: boolean }) => void;
}

/** A drawer's tab, the order of its lists and its report's range do not follow into the next drawer. */
const WITHOUT_DRAWER_STATE = { pane: null, comments: null, logs: null, report: null, of: null };

function withValues(search: string, values: Record<string, Value>): URLSearchParams {
  const params = new URLSearchParams(search);
  for (const [name, value] of Object.entries(values)) {
    if (value === null || value === undefined) params.delete(name);
    else params.set(name, String(value));
  }
  return params;
}

/** The URL holds the tab, week, filters and open drawer. */
export function useUrlState(): UrlState {
  const [params, setParams] = useSearchParams();
  const [page, navigate] = useLocation();
  const list = (name: string): string[] | undefined => params.get(name)?.split(',').filter(Boolean);
  const view = withValues(String(params), WITHOUT_DRAWER_STATE);
  const keeping = (path: string): string => (view.size > 0 ? `${path}?${view}` : path);

  return {
    text: (name) => params.get(name) || undefined,
    list,
    ids: (name) => list(name)?.filter(isUuid),
    valid: (name, isValid) => params.getAll(name).find(isValid),
    hrefWith: (values) => `${page}?${withValues(String(params), values)}`,
    choice: (name, choices) => choices.find((choice) => choice === params.get(name)),
    choices: (name, choices) =>
      list(name) && choices.filter((choice) => list(name)?.includes(choice)),
    keeping,
    go: (path, options) => navigate(keeping(path), options),
    set: (values, options) => setParams(withValues(location.search, values), options),
    replaceAll: (values) => setParams(withValues('', values)),
  };
}

/** A larger number in a mistyped link would be refused by the server. */
const LAST_PAGE = 100_000;

export const pageIn = (url: UrlState): number =>
  Math.min(Math.max(Math.trunc(Number(url.text('page'))) || 1, 1), LAST_PAGE);

/** Leaves an empty choice out of the URL. */
export const unlessEmpty = <Chosen extends { length: number }>(value: Chosen): Chosen | null =>
  value.length > 0 ? value : null;
