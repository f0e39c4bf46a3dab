import { Injectable } from '@nestjs/common';
import { type EntityManager, In, Not } from 'typeorm';
import type { MemberType } from '../../contract/people';
import { type ProjectPeople, workerIdsOf } from '../../contract/projects';
import { MemberEntity } from '../../people/members/member.entity';
import { assertExist } from '../../platform/database/references';
import { query, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors/api-error';
import { byId, uniqueIds } from '../../platform/utils/collections';
import type { CreateProject, MemberRolesInput } from './project-inputs.dto';

type Changes = Partial<CreateProject>;

/** Who may be named in each field. */
const SEATS = {
  project_manager_id: ['Member'],
  product_owner_id: ['Member'],
  tech_lead_id: ['Member'],
  qc_id: ['Member', 'Freelancer'],
  member_ids: ['Member'],
  freelancer_ids: ['Freelancer'],
} satisfies Record<string, MemberType[]>;
const SEAT_FIELDS = Object.keys(SEATS) as (keyof typeof SEATS)[];

/** Checks and stores who is in a project: its people, their roles, its teams and its clients. */
@Injectable()
export class ProjectStaffing {
  async check(manager: EntityManager, changes: Changes, before?: ProjectPeople): Promise<void> {
    await this.checkSeats(manager, changes, before ? workerIdsOf(before) : []);
    await this.checkClients(manager, changes.stakeholder_emails ?? []);
    await assertExist(manager, {
      table: sql`teams`,
      ids: changes.team_ids,
      field: 'team_ids',
      what: 'team',
    });
    await assertExist(manager, {
      table: sql`project_roles`,
      ids: changes.members_roles?.flatMap(({ role_ids }) => role_ids),
      field: 'members_roles',
      what: 'project role',
    });
  }

  /** `after` is the project's people once the changes are made. */
  async store(
    manager: EntityManager,
    id: string,
    changes: Changes,
    after: ProjectPeople,
  ): Promise<void> {
    if (changes.member_ids ?? changes.freelancer_ids) {
      const memberIds = [...after.member_ids, ...after.freelancer_ids];
      await query(manager, sql`DELETE FROM project_members WHERE project_id = ${id}`);
      await query(
        manager,
        sql`INSERT INTO project_members SELECT ${id}, unnest(${memberIds}::uuid[])`,
      );
    }
    if (changes.team_ids) {
      await query(manager, sql`DELETE FROM project_teams WHERE project_id = ${id}`);
      await query(
        manager,
        sql`INSERT INTO project_teams SELECT ${id}, unnest(${changes.team_ids}::uuid[])`,
      );
    }
    if (changes.stakeholder_emails) {
      const emails = changes.stakeholder_emails;
      await query(manager, sql`DELETE FROM project_stakeholders WHERE project_id = ${id}`);
      await query(
        manager,
        sql`INSERT INTO project_stakeholders SELECT ${id}, unnest(${emails}::text[])`,
      );
    }
    await this.storeRoles(manager, id, changes.members_roles, workerIdsOf(after));
  }

  private async checkSeats(
    manager: EntityManager,
    changes: Changes,
    seatedIds: string[],
  ): Promise<void> {
    const idsIn = (field: keyof typeof SEATS): string[] => uniqueIds([changes[field]].flat());
    const members = byId(
      await manager.findBy(MemberEntity, { id: In(SEAT_FIELDS.flatMap(idsIn)) }),
    );

    for (const field of SEAT_FIELDS) {
      const types: MemberType[] = SEATS[field];
      for (const id of idsIn(field)) {
        const member = members.get(id);
        if (!member) throw invalid(field, 'There is no such member');
        if (!types.includes(member.type)) {
          throw invalid(field, `${member.name} is a ${member.type}, not a ${types.join(' or ')}`);
        }
        if (member.status !== 'Active' && !seatedIds.includes(id)) {
          throw invalid(field, `${member.name} is deactivated`);
        }
      }
    }
  }

  private async checkClients(manager: EntityManager, emails: string[]): Promise<void> {
    if (emails.length === 0) return;
    const other = await manager.findOneBy(MemberEntity, { email: In(emails), type: Not('Client') });
    if (other)
      throw invalid('stakeholder_emails', `${other.email} is a ${other.type}, not a Client`);
  }

  private async storeRoles(
    manager: EntityManager,
    id: string,
    roles: MemberRolesInput[] | undefined,
    workerIds: string[],
  ): Promise<void> {
    if (roles?.some(({ member_id }) => !workerIds.includes(member_id))) {
      throw invalid('members_roles', 'Only people in the project can have a project role');
    }
    const keptIds = roles ? [] : workerIds;
    await query(
      manager,
      sql`DELETE FROM project_member_roles WHERE project_id = ${id} AND member_id <> ALL(${keptIds})`,
    );
    if (!roles) return;
    await query(
      manager,
      sql`INSERT INTO project_member_roles (project_id, member_id, role_id)
          SELECT ${id}, member_id, unnest(role_ids)
          FROM jsonb_to_recordset(${JSON.stringify(roles)}) AS listed (member_id uuid, role_ids uuid[])
          ON CONFLICT DO NOTHING`,
    );
  }
}
