import { type Change, STREAMS } from '../../contract/realtime';
import type { EventType } from '../../contract/record-kinds';
import type { Abridged } from '../../platform/database/rich-record-source';
import {
  type DomainEvent,
  loggedEvent,
  type Push,
  snapshotsOf,
  type States,
} from '../../platform/unit-of-work/domain-event';
import { Notice, NOTICES, notifying } from '../../platform/unit-of-work/notice';
import { deletionOf, upsertOf } from '../../platform/unit-of-work/pushes';
import { assertDefined, pick } from '../../platform/utils/collections';
import type { StudioDocument } from './documents.dto';

type Loaded = Abridged<StudioDocument, 'content'>;

/** Its text is kept in its versions, which the log only numbers. */
const LOGGED_FIELDS = ['title', 'url', 'is_pinned', 'is_shared', 'revision'] as const;

function changeOf({ before, after }: States<Loaded>): Change | undefined {
  if (!after) return before && deletionOf('document', before);
  // The earlier text is large, and no list is filtered or sorted by it.
  return upsertOf('document', after, before && { ...before, content: after.content });
}

const ifShared = (document?: Loaded): Loaded | undefined =>
  document?.is_shared ? document : undefined;

/** For clients, a document exists only while it is shared: sharing creates it, and unsharing deletes it. */
function pushesOf(projectId: string | null, { before, after }: States<Loaded>): Push[] {
  const change = assertDefined(changeOf({ before, after }));
  if (!projectId) return [{ streams: [STREAMS.staff], change }];
  const forClients = changeOf({ before: ifShared(before), after: ifShared(after) });
  return [
    { streams: [STREAMS.project(projectId)], change },
    ...(forClients ? [{ streams: [STREAMS.projectClients(projectId)], change: forClients }] : []),
  ];
}

export function documentEvent(
  type: `document.${string}` & EventType,
  states: States<Loaded>,
): DomainEvent {
  const { before, after } = states;
  const { id, title, project_id } = assertDefined(after ?? before);
  const event = {
    ...loggedEvent(
      type,
      { kind: 'document', id, name: title, project_id },
      ...pushesOf(project_id, states),
    ),
    ...snapshotsOf(states, (state) => pick(state, LOGGED_FIELDS)),
  };
  if (type === 'document.created') return event;
  const notice: Pick<Notice, 'action' | 'message'> = after
    ? { action: 'UPDATE', message: before ? NOTICES.updated : NOTICES.restored }
    : { action: 'DELETE', message: NOTICES.deleted };
  return notifying(event, { ...notice, to: [], toFollowers: true });
}
