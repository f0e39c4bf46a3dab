import { outdatedByNewLeads } from '../../performance/notification-sight';
import { queryIds, type Sql, sql } from '../../platform/database/sql';
import { uniqueIds } from '../../platform/records';
import { changedValuesOf, type StoredEvent } from '../../platform/unit-of-work/domain-event';
import type { SystemWork } from '../../platform/unit-of-work/unit-of-work';
import { hasPerson } from '../../work/projects/project-sql';
import { inboxRefresh } from './notification.events';

const SIGHT_FIELDS = [
  'name',
  'visibility',
  'project_manager_id',
  'product_owner_id',
  'tech_lead_id',
  'qc_id',
  'member_ids',
  'freelancer_ids',
  'stakeholder_emails',
];

/** Someone who left the project earlier is not told of its later changes, even by a refresh. */
function inChangedProject(event: StoredEvent): Sql | undefined {
  const changed = changedValuesOf(event).after ?? {};
  if (!SIGHT_FIELDS.some((field) => field in changed)) return undefined;
  const namedIds = uniqueIds((event.notices ?? []).flatMap(({ to }) => to));
  return sql`n.project_id = ${event.subject.id} AND (
    n.member_id = ANY(${namedIds})
    OR EXISTS (SELECT FROM members WHERE id = n.member_id AND type = 'Member')
    OR EXISTS (SELECT FROM projects p WHERE p.id = n.project_id
      AND (${hasPerson(sql`n.member_id`)})))`;
}

/** The earlier notifications that the event hides, shows again or rewords. */
function outdatedBy(event: StoredEvent): Sql | undefined {
  const { type, subject } = event;
  switch (type) {
    case 'project.updated':
      return inChangedProject(event);
    case 'project.deleted':
    case 'project.restored':
      return sql`n.project_id = ${subject.id}`;
    case 'comment.updated':
    case 'comment.deleted':
      return sql`n.project_id = ${subject.project_id} AND n.comment_id = ${subject.id} AND ${UNLESS_KEPT_FROM_THEM}`;
    case 'task.converted':
    case 'deliverable.submitted':
    case 'deliverable.shared':
    case 'deliverable.unshared':
      return sql`n.entity_id = ${subject.id}`;
    default:
      return undefined;
  }
}

const UNLESS_KEPT_FROM_THEM = sql`NOT EXISTS (
  SELECT FROM comments c, members m
  WHERE c.id = n.comment_id AND c.is_internal AND m.id = n.member_id AND m.type = 'Client')`;

const COMINGS_AND_GOINGS = /^(task|bug|goal)\.(deleted|restored)$/;

/** One condition for them all, since a goal takes any number of tasks with it. */
function quotingDeletedRecords(events: StoredEvent[]): Sql[] {
  const ids = events
    .filter(({ type }) => COMINGS_AND_GOINGS.test(type))
    .map(({ subject }) => subject.id);
  if (ids.length === 0) return [];
  return [sql`n.entity_id = ANY(${ids}) AND n.comment_id IS NOT NULL AND ${UNLESS_KEPT_FROM_THEM}`];
}

export async function refreshOutdatedInboxes(
  work: SystemWork,
  events: StoredEvent[],
): Promise<void> {
  const conditions = [
    ...events.flatMap((event) => outdatedBy(event) ?? []),
    ...quotingDeletedRecords(events),
    ...events.flatMap(outdatedByNewLeads),
  ];
  if (conditions.length === 0) return;
  const any = conditions.reduce((all, condition) => sql`${all} OR (${condition})`, sql`FALSE`);
  const memberIds = await queryIds(
    work.manager,
    sql`SELECT DISTINCT n.member_id AS id FROM notifications n WHERE ${any}`,
  );
  if (memberIds.length > 0) work.push(inboxRefresh(memberIds));
}
