import { bothStreamsOf, STREAMS, type ChangeKind, refreshOf } from '../../contract/realtime';
import { type EventTypeOf } from '../../contract/record-kinds';
import {
  type States,
  type DomainEvent,
  loggedEvent,
  snapshotsOf,
} from '../../platform/unit-of-work/domain-event';
import { assertDefined, pick } from '../../platform/utils/collections';
import { Tag } from './tags.dto';

const LOGGED_FIELDS = ['name', 'color'] as const;

const streamsOf = ({ project_id }: Tag): string[] =>
  project_id ? bothStreamsOf(project_id) : [STREAMS.studio];

/** Refreshes, since Clients know of some tags only. Tasks and bugs carry their tags' names and colours. */
export function tagEvent(type: EventTypeOf<'tag'>, states: States<Tag>): DomainEvent {
  const tag = assertDefined(states.after ?? states.before);
  const kinds: ChangeKind[] = states.before ? ['tag', 'task', 'bug'] : ['tag'];
  const pushes = kinds.map((kind) => ({ streams: streamsOf(tag), change: refreshOf(kind) }));
  return {
    ...loggedEvent(type, { kind: 'tag', ...pick(tag, ['id', 'name', 'project_id']) }, ...pushes),
    ...snapshotsOf(states, (state) => ({
      ...pick(state, LOGGED_FIELDS),
      is_studio_wide: !state.project_id,
    })),
  };
}
