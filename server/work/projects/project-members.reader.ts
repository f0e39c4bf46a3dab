import { Injectable } from '@nestjs/common';
import { LIMITS } from '../../contract/limits';
import type { Member } from '../../people/members/members.dto';
import { MembersReader } from '../../people/members/members.reader';
import type { Actor } from '../../platform/access/actor';
import type { ProjectPerson } from '../../platform/access/person';
import type { Page } from '../../platform/database/select-page';
import { sql } from '../../platform/database/sql';
import { pageOf, windowOf } from '../../platform/http/paging';
import { idsOf } from '../../platform/utils/collections';
import type {
  DirectoryQuery,
  ManagedMembersQuery,
  ProjectMembersQuery,
} from './project-inputs.dto';
import { hasContributor, visibleTo } from './project-sql';
import { ProjectsReader } from './projects.reader';

@Injectable()
export class ProjectMembersReader {
  constructor(
    private readonly projects: ProjectsReader,
    private readonly members: MembersReader,
  ) {}

  async directory(viewer: Actor, filter: DirectoryQuery): Promise<Page<Member>> {
    if (!filter.project_id) return this.members.list(filter);
    const member_ids = idsOf(await this.everyoneIn(viewer, filter.project_id)).filter(
      (id) => filter.member_ids?.includes(id) ?? true,
    );
    return member_ids.length > 0
      ? this.members.list({ ...filter, member_ids })
      : { data: [], total: 0 };
  }

  managedBy(
    viewer: Actor,
    { member_id = viewer.id, ...filter }: ManagedMembersQuery,
  ): Promise<Page<Member>> {
    return this.members.list(
      filter,
      sql`EXISTS (SELECT FROM projects p WHERE p.project_manager_id = ${member_id} AND p.status <> 'CLOSE'
          AND ${visibleTo(viewer)} AND (${hasContributor(sql`m.id`)}))`,
    );
  }

  async people(viewer: Actor, filter: ProjectMembersQuery): Promise<Page<ProjectPerson>> {
    const people = await this.everyoneIn(viewer, filter.project_id);
    return pageOf(people, windowOf(filter, LIMITS.pageSize));
  }

  private async everyoneIn(viewer: Actor, projectId: string): Promise<ProjectPerson[]> {
    const project = await this.projects.get(viewer, projectId);
    return [
      ...project.project_member_relations.map(({ member }) => member),
      ...project.stakeholders.map(({ invitation_pending: _pending, ...person }) => person),
    ];
  }
}
