import type { Locale } from '../../contract/locale';
import { textOf, verbOf } from '../../contract/message-text';
import { msg } from '../../contract/messages';
import { personWithId } from '../../platform/access/person';
import { withInstants } from '../../platform/database/instants';
import { RecordSource } from '../../platform/database/record-source';
import { type WithDates } from '../../platform/database/record.entity';
import { sql } from '../../platform/database/sql';
import type { Named } from '../../platform/http/common.dto';
import { inLocale } from '../../platform/locale/in-locale';
import { type Quotable, quoteOf, spellingsIn } from '../comments/written-addresses';
import type { NotificationEntity } from './notification.entity';
import type { Notification } from './notifications.dto';
import { translatable } from './stored-verbs';

export type NotificationRow = Omit<
  WithDates<Notification>,
  'verb' | 'subject' | 'content' | 'convert_content' | 'excerpt' | 'extra_data'
> &
  Pick<NotificationEntity, 'message' | 'subject' | 'details'> & {
    project: Named | null;
    comment: Quotable | null;
  };

function withTexts({ message, details, project, comment, ...row }: NotificationRow): Notification {
  const subject = textOf(row.subject);
  const content = textOf(message, { actor: row.invoker?.name ?? 'Weekline', record: subject });
  const excerpt = (comment && quoteOf(comment)) || null;
  const name = textOf(details.data.name);
  return {
    ...withInstants(row),
    verb: verbOf(message),
    subject,
    content,
    excerpt,
    convert_content: excerpt ? `${content}: ${excerpt}` : content,
    extra_data: {
      ...details,
      name,
      data: { ...details.data, name },
      project,
      project_id: project?.id ?? null,
    },
  };
}

/** A notification is stored as keys, so each reader gets it in their own language, whoever caused it. */
export const presentNotification = (row: NotificationRow, locale: Locale): Notification =>
  inLocale(locale, () => withTexts({ ...row, message: translatable(row.message) }));

/** Asked on each read, since a project may hide its estimates from Clients at any time. */
const DETAILS = sql`CASE WHEN p.client_sees_estimates IS NOT FALSE THEN n.details
  WHEN (SELECT type FROM members WHERE id = n.member_id) <> 'Client' THEN n.details
  ELSE n.details #- '{old_data,estimate_hour}' #- '{new_data,estimate_hour}' END`;

/** A comment is quoted as it is now, so editing or deleting it leaves no copy here. */
export const NOTIFICATIONS = new RecordSource({
  what: msg('Notification'),
  id: sql`n.id`,
  columns: sql`n.id, n.version, n.created_at, n.updated_at, n.action, n.entity_type, n.entity_id, n.message,
    n.subject, n.count, n.url, ${DETAILS} AS details, n.read_at IS NOT NULL AS is_read,
    ${personWithId(sql`n.invoker_id`)} AS invoker,
    CASE WHEN p.id IS NOT NULL THEN json_build_object('id', p.id, 'name', p.name) END AS project,
    CASE WHEN c.id IS NOT NULL THEN
      json_build_object('content', c.content, 'spellings', ${spellingsIn(sql`c`)}) END AS comment`,
  // OFFSET 0 keeps the lookup by key. PostgreSQL would rather read every comment of the studio.
  from: sql`notifications n LEFT JOIN projects p ON p.id = n.project_id
    LEFT JOIN LATERAL (SELECT * FROM comments WHERE id = n.comment_id OFFSET 0) AS c ON TRUE`,
  exists: sql`c.deleted_at IS NULL`,
  present: (row: NotificationRow) => row,
});
