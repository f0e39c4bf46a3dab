import { Injectable } from '@nestjs/common';
import { msg } from '../../contract/messages';
import type { ProjectScope } from '../../contract/projects';
import { NEXT_VERSION } from '../../platform/database/record.entity';
import { sql } from '../../platform/database/sql';
import { type Match, update } from '../../platform/database/writes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { idsOf } from '../../platform/utils/collections';
import { ProjectPolicy } from '../registry/domain-ports';
import { projectOf, unlessClosed } from '../registry/project-records';
import { type ProjectRecord, RecordsReader } from '../registry/records.reader';
import { commentOpenTo } from './comment-sql';
import type { Comment } from './comment-views.dto';
import { CommentEntity } from './comment.entity';
import { commentPushes } from './comment.events';
import { COMMENTS, type WholeComment } from './comment.presenter';

export interface Thread {
  project: ProjectScope;
  record: ProjectRecord;
}

export interface LockedComment extends Thread {
  comment: WholeComment;
}

/** Whoever may read a record may join its comments, while its project is open. */
@Injectable()
export class CommentAccess {
  constructor(
    private readonly projects: ProjectPolicy,
    private readonly records: RecordsReader,
  ) {}

  async lockThread(tx: Transaction, entityId: string): Promise<Thread> {
    const project = await this.projects.lock(
      tx,
      sql`SELECT w.project_id FROM ${this.records.withId(entityId)}`,
      msg('Record'),
    );
    return {
      record: await this.records.find(tx.manager, tx.actor, entityId),
      project: unlessClosed(project),
    };
  }

  async lock(tx: Transaction, id: string): Promise<LockedComment> {
    const project = await this.projects.lock(tx, projectOf(CommentEntity, id), msg('Comment'));
    const comment = await COMMENTS.load(tx.manager, id, commentOpenTo(tx.actor));
    const record = await this.records.find(tx.manager, tx.actor, comment.entity_id);
    return { comment, record, project: unlessClosed(project) };
  }
}

/** Raises the versions of these comments, and tells the screens that show them. */
export async function bumpAndPushComments(
  tx: Transaction,
  record: ProjectRecord,
  where: { id: string } | { parent_comment_id: string },
): Promise<Comment[]> {
  const live: Match<CommentEntity> = { ...where, deleted_at: null };
  const bumped = await update(
    tx,
    CommentEntity,
    live,
    { version: NEXT_VERSION },
    { returning: ['id'] },
  );
  const comments = await COMMENTS.loadAll(tx.manager, idsOf(bumped));
  tx.push(...comments.flatMap((comment) => commentPushes(record, comment)));
  return comments;
}
