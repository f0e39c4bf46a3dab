import { MEMBERS_PATH, ROLES_PATH } from '../../contract/pages';
import { isAdmin, isClient, type Viewer } from '../../contract/people';
import { personWithId } from '../../people/members/member-sql';
import { seesNotifiedPerformance } from '../../performance/notification-sight';
import { RecordSource } from '../../platform/database/record-source';
import { instantsOf, type WithDates } from '../../platform/database/record.entity';
import { allOf, sql, type Sql } from '../../platform/database/sql';
import type { Named } from '../../platform/http/common.dto';
import { seesPayment } from '../../finance/payment-requests/payment.presenter';
import { visibleTo } from '../../work/projects/project-sql';
import { recordWithId } from '../../work/records/work-records';
import { spellingsIn, type Quotable, quoteOf } from '../comments/written-addresses';
import type { Notification, NotificationDetails } from './notifications.dto';

export type StoredDetails = Omit<NotificationDetails, 'project' | 'project_id'>;

type NotificationRow = Omit<
  WithDates<Notification>,
  'content' | 'convert_content' | 'excerpt' | 'extra_data'
> & {
  details: StoredDetails;
  project: Named | null;
  comment: Quotable | null;
};

function presentNotification({ details, project, comment, ...row }: NotificationRow): Notification {
  const content = `${row.invoker?.name ?? 'Weekline'} ${row.verb} ${row.subject}`;
  const excerpt = (comment && quoteOf(comment)) || null;
  return {
    ...row,
    ...instantsOf(row),
    content,
    excerpt,
    convert_content: excerpt ? `${content}: ${excerpt}` : content,
    extra_data: { ...details, project, project_id: project?.id ?? null },
  };
}

/** A comment is quoted as it is now, so editing it, or deleting it or its record, leaves no copy here. */
export const NOTIFICATIONS = new RecordSource({
  what: 'Notification',
  id: sql`n.id`,
  columns: sql`n.id, n.version, n.created_at, n.updated_at, n.action, n.entity_type, n.entity_id, n.verb,
    n.subject, n.count, n.url, n.details, n.read_at IS NOT NULL AS is_read,
    ${personWithId(sql`n.invoker_id`)} AS invoker,
    CASE WHEN p.id IS NOT NULL THEN json_build_object('id', p.id, 'name', p.name) END AS project,
    CASE WHEN c.id IS NOT NULL THEN
      json_build_object('content', c.content, 'spellings', ${spellingsIn(sql`c`)}) END AS comment`,
  from: sql`notifications n LEFT JOIN projects p ON p.id = n.project_id LEFT JOIN comments c ON c.id = n.comment_id`,
  exists: sql`c.id IS NULL
    OR (c.deleted_at IS NULL AND EXISTS (SELECT FROM ${recordWithId(sql`c.entity_id`)}))`,
  present: presentNotification,
});

/** Whether what it tells of is, by now, kept from clients. */
export const IS_INTERNAL = sql`(c.is_internal IS TRUE
  OR EXISTS (SELECT FROM deliverables WHERE id = n.entity_id AND status = 'SUBMITTED'))`;

/** Checked on each read, so a notification is hidden for as long as its record is. */
export const addressedTo = (viewer: Viewer): Sql =>
  allOf(
    sql`n.member_id = ${viewer.id}`,
    sql`n.project_id IS NULL OR ${visibleTo(viewer)}`,
    sql`n.entity_type <> 'payment_request' OR ${seesPayment(viewer, sql`n.entity_id`)}`,
    seesNotifiedPerformance(viewer),
    !isAdmin(viewer) && sql`n.url <> ALL(${[MEMBERS_PATH, ROLES_PATH]})`,
    isClient(viewer) && sql`NOT ${IS_INTERNAL}`,
  );
