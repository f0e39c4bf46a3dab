import { isDay } from '@contract/dates';
import { PROJECTS_PATH } from '@contract/pages';

// The page's first calls leave before the app's code has loaded, and the API client then takes them over.

export const REQUEST_TIMEOUT_MS = 30_000;

const PROJECT_PAGE = new RegExp(`^${PROJECTS_PATH}/([0-9a-f]{8}-[0-9a-f-]{27})`, 'i');
const BOARD_TABS = [null, 'goals', 'tasks'];

const started = new Map<string, Promise<Response>>();

/** The board that the address shows, if it shows one. */
export function boardInAddress(): { project_id: string; date?: string } | undefined {
  const project_id = PROJECT_PAGE.exec(location.pathname)?.[1]?.toLowerCase();
  const params = new URLSearchParams(location.search);
  if (!project_id || !BOARD_TABS.includes(params.get('t'))) return undefined;
  const date = params.getAll('week').find(isDay);
  return date ? { project_id, date } : { project_id };
}

export function startEarlyReads(token: string, language: string): void {
  const headers = { Authorization: `Bearer ${token}`, 'Accept-Language': language };
  const board = boardInAddress();
  for (const path of ['shell', ...(board ? [`board?${new URLSearchParams(board)}`] : [])]) {
    const url = `${location.origin}/v1/pages/${path}`;
    const answer = fetch(url, { headers, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
    // Whoever takes it over hears of a failure.
    answer.catch(() => undefined);
    started.set(`${headers.Authorization} ${url}`, answer);
  }
}

/** Each is given once, and only to the session that asked for it. */
export function takeEarlyRead({ url, headers }: Request): Promise<Response> | undefined {
  const key = `${headers.get('authorization')} ${url}`;
  const answer = started.get(key);
  started.delete(key);
  return answer;
}
