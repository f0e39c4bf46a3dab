import { Injectable } from '@nestjs/common';
import { queryIds, sql, type Sql } from '../../platform/database/sql';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { ProjectAccess, type ProjectScope, unlessClosed } from '../../work/projects/project-access';
import { projectOf } from '../../work/projects/project-sql';
import { findRecord, recordWithId, type WorkRecord } from '../../work/records/work-records';
import { commentOpenTo } from './comment-sql';
import type { Comment } from './comment-views.dto';
import { commentRedrawn } from './comment.events';
import { COMMENTS, type WholeComment } from './comment.presenter';

export interface Thread {
  project: ProjectScope;
  record: WorkRecord;
}

export interface LockedComment extends Thread {
  comment: WholeComment;
}

/** Whoever may read a record may join its comments, while its project is open. */
@Injectable()
export class CommentAccess {
  constructor(private readonly projects: ProjectAccess) {}

  async lockThread(work: Work, entityId: string): Promise<Thread> {
    const project = await this.projects.lock(
      work,
      sql`SELECT w.project_id FROM ${recordWithId(entityId)}`,
      'Record',
    );
    return {
      record: await findRecord(work.manager, work.actor, entityId),
      project: unlessClosed(project),
    };
  }

  async lock(work: Work, id: string): Promise<LockedComment> {
    const project = await this.projects.lock(work, projectOf(sql`comments`, id), 'Comment');
    const comment = await COMMENTS.load(work.manager, id, commentOpenTo(work.actor));
    const record = await findRecord(work.manager, work.actor, comment.entity_id);
    return { comment, record, project: unlessClosed(project) };
  }
}

/** Raises the versions of these comments, and tells the screens that show them. */
export async function redrawComments(work: Work, condition: Sql): Promise<Comment[]> {
  const ids = await queryIds(
    work.manager,
    sql`UPDATE comments c SET version = version + 1 WHERE c.deleted_at IS NULL AND ${condition} RETURNING id`,
  );
  const comments = await COMMENTS.loadAll(work.manager, ids);
  work.push(...comments.flatMap(commentRedrawn));
  return comments;
}
