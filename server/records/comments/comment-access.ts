import { Injectable } from '@nestjs/common';
import { msg } from '../../contract/messages';
import type { ProjectScope } from '../../contract/projects';
import { NEXT_VERSION } from '../../platform/database/record.entity';
import { sql } from '../../platform/database/sql';
import { type Match, update } from '../../platform/database/writes';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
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

  async lockThread(work: Work, entityId: string): Promise<Thread> {
    const project = await this.projects.lock(
      work,
      sql`SELECT w.project_id FROM ${this.records.withId(entityId)}`,
      msg('Record'),
    );
    return {
      record: await this.records.find(work.manager, work.actor, entityId),
      project: unlessClosed(project),
    };
  }

  async lock(work: Work, id: string): Promise<LockedComment> {
    const project = await this.projects.lock(work, projectOf(CommentEntity, id), msg('Comment'));
    const comment = await COMMENTS.load(work.manager, id, commentOpenTo(work.actor));
    const record = await this.records.find(work.manager, work.actor, comment.entity_id);
    return { comment, record, project: unlessClosed(project) };
  }
}

/** Raises the versions of these comments, and tells the screens that show them. */
export async function bumpAndPushComments(
  work: Work,
  where: { id: string } | { parent_comment_id: string },
): Promise<Comment[]> {
  const live: Match<CommentEntity> = { ...where, deleted_at: null };
  const bumped = await update(
    work,
    CommentEntity,
    live,
    { version: NEXT_VERSION },
    { returning: ['id'] },
  );
  const comments = await COMMENTS.loadAll(work.manager, idsOf(bumped));
  work.push(...comments.flatMap(commentPushes));
  return comments;
}
