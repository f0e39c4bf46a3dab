import { Injectable } from '@nestjs/common';
import { defineMessages } from '../../contract/messages';
import { isClient, type Viewer } from '../../contract/people';
import { exists, type Rule, type Sql, sql } from '../../platform/database/sql';
import { deleteFrom } from '../../platform/database/writes';
import type { StoredEvent } from '../../platform/unit-of-work/domain-event';
import type { SystemTransaction } from '../../platform/unit-of-work/unit-of-work';
import { idsOf } from '../../platform/utils/collections';
import type { Attachment } from '../files/attachment';
import { unlinkFiles } from '../files/file-links';
import { Kind, type RecordKind } from '../registry/kind';
import { RecordsReader } from '../registry/records.reader';
import { commentOpenTo, IS_NOT_KEPT_FROM_READER } from './comment-sql';
import { CommentEntity } from './comment.entity';

/** A notification quotes its comment as it is now, and only while the comment's record is there. */
function outdatedBy({ type, subject }: StoredEvent): Sql | undefined {
  if (type !== 'comment.updated' && type !== 'comment.deleted') return undefined;
  return sql`n.project_id = ${subject.project_id} AND n.comment_id = ${subject.id} AND ${IS_NOT_KEPT_FROM_READER}`;
}

@Kind('comment')
@Injectable()
export class CommentKind implements RecordKind {
  readonly entity = CommentEntity;
  readonly search = { recentEntries: 2000 };
  readonly notifications = { outdatedBy };
  readonly log = {
    lines: defineMessages('log', {
      'comment.created': '{actor} commented on {record}',
      'comment.updated': '{actor} edited a comment on {record}',
      'comment.deleted': '{actor} deleted a comment on {record}',
    }),
    labels: defineMessages('logField', {
      is_internal: 'Internal',
      attachments: 'Attachments',
    }),
    formats: { attachments: ({ metadata }: Attachment) => metadata.name },
  };
  readonly files = {
    comment: (viewer: Viewer, id: Sql): Sql =>
      exists(
        sql`comments c WHERE c.id = ${id} AND ${commentOpenTo(viewer)} AND ${this.records.isVisible(viewer, sql`c.entity_id`)}`,
      ),
  };

  constructor(private readonly records: RecordsReader) {}

  visibleTo(viewer: Viewer, id: Sql): Rule {
    return !isClient(viewer) || exists(sql`comments WHERE id = ${id} AND NOT is_internal`);
  }

  async beforeErase(tx: SystemTransaction, ids: string[]): Promise<void> {
    const comments = await deleteFrom(tx, CommentEntity, { entity_id: ids }, { returning: ['id'] });
    await unlinkFiles(tx, ['comment'], idsOf(comments));
  }
}
