import { defineMessages, type Message } from '../../contract/messages';
import { type EventTypeOf } from '../../contract/record-kinds';
import { type RelationType } from '../../contract/relations';
import { isClosedWork } from '../../contract/tasks';
import { type DomainEvent, loggedEvent } from '../../platform/unit-of-work/domain-event';
import { notifying } from '../../platform/unit-of-work/notice';
import { uniqueIds, pick, omit } from '../../platform/utils/collections';
import { refreshInProject } from '../../records/registry/record-events';
import { Relation } from './relations.dto';

const { blocked } = defineMessages('notice', { blocked: '{actor} added a blocker to {record}' });

export const RELATION_TYPE_LABELS: Record<RelationType, Message> = defineMessages('relationType', {
  BLOCKS: 'Blocks',
  DUPLICATES: 'Duplicates',
  RELATES: 'Relates to',
});

/** Refreshes, since who sees a relation depends on both of its records. */
export function relationEvent(type: EventTypeOf<'relation'>, relation: Relation): DomainEvent {
  const { id, from, to } = relation;
  const name = `${from.prefix_code} → ${to.prefix_code}`;
  const pushes = uniqueIds([from.project_id, to.project_id]).map((projectId) =>
    refreshInProject(projectId, 'relation'),
  );
  return {
    ...loggedEvent(type, { kind: 'relation', id, name, project_id: from.project_id }, ...pushes),
    [type === 'relation.created' ? 'after' : 'before']: pick(relation, ['type']),
  };
}

/** The notice names only the blocked record: its people may not see the other. */
export function relationCreated(relation: Relation, followerIds: (string | null)[]): DomainEvent {
  const event = relationEvent('relation.created', relation);
  if (relation.type !== 'BLOCKS' || isClosedWork(relation.from) || isClosedWork(relation.to))
    return event;
  const about = omit(relation.to, ['status']);
  return notifying(event, {
    action: 'UPDATE',
    message: blocked,
    to: followerIds,
    toFollowers: true,
    isInternal: true,
    about,
  });
}
