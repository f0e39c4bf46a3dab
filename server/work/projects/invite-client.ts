import { Injectable } from '@nestjs/common';
import { canManageProject, type ProjectPeople } from '../../contract/projects';
import { MemberEntity } from '../../people/members/member.entity';
import type { InvitedMember, Invitee } from '../../people/members/members.dto';
import { MembersService } from '../../people/members/members.service';
import { lockPeople } from '../../people/locks/people-lock';
import { query, sql } from '../../platform/database/sql';
import { conflict, forbidden, invalid } from '../../platform/errors/api-error';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { unlessClosed } from '../../records/registry/project-records';
import { ProjectAccess } from './project-access';
import { PEOPLE_COLUMNS } from './project-sql';

/** Lets a lead invite an address that is listed among the project's clients but has no account. */
@Injectable()
export class InviteClient {
  constructor(
    private readonly access: ProjectAccess,
    private readonly members: MembersService,
  ) {}

  async run(work: Work, projectId: string, { name, email }: Invitee): Promise<InvitedMember> {
    await lockPeople(work);
    const project = await this.access.lock(work, projectId);
    if (!canManageProject(work.actor, project))
      throw forbidden("Only a project's leads can invite its clients");
    unlessClosed(project);

    const listing = await query<ProjectPeople & { id: string }>(
      work.manager,
      sql`SELECT p.id, ${PEOPLE_COLUMNS} FROM projects p WHERE p.deleted_at IS NULL
          AND p.id IN (SELECT project_id FROM project_stakeholders WHERE email = ${email})`,
    );
    if (!listing.some(({ id }) => id === projectId)) {
      throw invalid('email', `Add ${email} to the project's clients first`);
    }
    // Whoever holds the link can become this Client, and read every project that lists them.
    if (!listing.every((each) => canManageProject(work.actor, each))) {
      throw conflict(`Ask an admin to invite ${email}`, 'email');
    }
    if (await work.manager.existsBy(MemberEntity, { email })) {
      throw conflict(`${email} is already invited. An admin can make a new link.`, 'email');
    }
    return this.members.invite(work, { name, email, permissions: ['Client'] });
  }
}
