import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { isClient, type Viewer } from '../../contract/people';
import { canSeeProject } from '../../contract/projects';
import { MembersReader } from '../../people/members/members.reader';
import { isAmong, query, sql } from '../../platform/database/sql';
import { byId, idsOf, uniqueIds } from '../../platform/records';
import type { EventSubject, StoredEvent } from '../../platform/unit-of-work/domain-event';
import type { Notice } from '../../platform/unit-of-work/notice';
import { ProjectAccess } from '../../work/projects/project-access';

/** One reason for one person to hear of one event. */
export interface Reason {
  viewer: Viewer;
  event: StoredEvent;
  notice: Notice;
  subject: EventSubject;
}

@Injectable()
export class Recipients {
  constructor(
    private readonly members: MembersReader,
    private readonly projects: ProjectAccess,
  ) {}

  /** Never the actor, and never someone who cannot see the record by now. */
  async reasonsIn(manager: EntityManager, events: StoredEvent[]): Promise<Reason[]> {
    const notices = events.flatMap((event) =>
      (event.notices ?? []).map((notice) => ({
        event,
        notice,
        subject: notice.about ?? event.subject,
      })),
    );
    const commenters = await commentersOn(
      manager,
      notices.filter(({ notice }) => notice.toCommenters).map(({ subject }) => subject.id),
    );
    const candidates = notices.flatMap((each) => {
      const { event, notice, subject } = each;
      const ids = uniqueIds([
        ...notice.to,
        ...((notice.toCommenters && commenters.get(subject.id)) || []),
      ]);
      return ids.filter((id) => id !== event.actor?.id).map((id) => ({ ...each, id }));
    });
    if (candidates.length === 0) return [];

    const viewers = byId(await this.members.loadViewers(manager, uniqueIds(idsOf(candidates))));
    const projects = await this.projects.loadScopes(
      manager,
      uniqueIds(candidates.map(({ subject }) => subject.project_id)),
    );
    const sees = (viewer: Viewer, projectId: string | null): boolean => {
      const project = projects.get(projectId ?? '');
      return project ? canSeeProject(viewer, project) : projectId === null;
    };

    return candidates.flatMap(({ id, ...reason }) => {
      const viewer = viewers.get(id);
      if (!viewer || !sees(viewer, reason.subject.project_id)) return [];
      return reason.notice.isInternal && isClient(viewer) ? [] : { ...reason, viewer };
    });
  }
}

async function commentersOn(
  manager: EntityManager,
  entityIds: string[],
): Promise<Map<string, string[]>> {
  if (entityIds.length === 0) return new Map();
  const rows = await query<{ entity_id: string; member_ids: string[] }>(
    manager,
    sql`SELECT entity_id, array_agg(DISTINCT created_by) AS member_ids FROM comments
      WHERE ${isAmong(sql`entity_id`, entityIds)} AND deleted_at IS NULL GROUP BY entity_id`.prepared(),
  );
  return new Map(rows.map(({ entity_id, member_ids }) => [entity_id, member_ids]));
}
