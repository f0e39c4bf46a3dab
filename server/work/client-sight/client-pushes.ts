import { type Change, refreshOf, STREAMS } from '../../contract/realtime';
import type { HiddenPart } from '../../contract/work-items';
import type { Push } from '../../platform/unit-of-work/domain-event';

interface State {
  hidden_from_clients: HiddenPart | null;
  tag_ids: string[];
}

export const isWhollyHidden = ({ hidden_from_clients }: State): boolean =>
  hidden_from_clients === 'ALL';

/** A record that appears or vanishes takes its comments, counts and relations along, so Clients read all again. */
export function pushesToClients(projectId: string, states: State[], change: Change): Push[] {
  if (states.every(isWhollyHidden)) return [];
  const streams = [STREAMS.projectClients(projectId)];
  if (states.some(isWhollyHidden)) return [{ streams, change: refreshOf('all') }];
  // Clients list only the tags that are in use.
  const [first = '', last = ''] = states.map(({ tag_ids }) => tag_ids.join());
  return [change, ...(first === last ? [] : [refreshOf('tag')])].map((each) => ({
    streams,
    change: each,
  }));
}
