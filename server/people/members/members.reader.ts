import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { LIMITS } from '../../contract/limits';
import { msg } from '../../contract/messages';
import type { Viewer } from '../../contract/people';
import { type Page, selectPage } from '../../platform/database/select-page';
import { allOf, contains, isAnyOf, query, type Sql, sql } from '../../platform/database/sql';
import { notFound } from '../../platform/errors/api-error';
import { windowOf } from '../../platform/http/paging';
import { inOrderOf } from '../../platform/utils/collections';
import type { Viewers } from '../../records/registry/domain-ports';
import { BY_MEMBER_NAME } from './member-sql';
import {
  MEMBER_COLUMNS,
  MEMBER_OPTION_COLUMNS,
  type MemberRow,
  presentMember,
  VIEWER_COLUMNS,
  type ViewerRow,
  withPermissions,
} from './member.presenter';
import type { Member, MemberOption, MembersQuery } from './members.dto';

export function membersMatching(filter: MembersQuery): Sql {
  const { name, member_ids, team_ids, role_id, role_code, permissions, status } = filter;
  return allOf(
    contains(sql`m.name || ' ' || m.email`, name),
    isAnyOf(sql`m.id`, member_ids),
    status && sql`m.status = ${status}`,
    filter.invitation_pending !== undefined &&
      sql`(m.password_hash IS NULL) = ${filter.invitation_pending}`,
    role_id && sql`m.id IN (SELECT member_id FROM member_roles WHERE role_id = ${role_id})`,
    role_code &&
      sql`m.id IN (SELECT member_id FROM member_roles JOIN roles r ON r.id = role_id WHERE r.code = upper(${role_code}))`,
    !!permissions?.length &&
      sql`m.type = ANY(${permissions}) OR (m.is_admin AND 'Admin' = ANY(${permissions}))`,
    !!team_ids?.length &&
      sql`m.id IN (SELECT member_id FROM team_members WHERE team_id = ANY(${team_ids}))`,
  );
}

@Injectable()
export class MembersReader implements Viewers {
  constructor(private readonly manager: EntityManager) {}

  list(filter: MembersQuery, among?: Sql): Promise<Page<Member>> {
    return selectPage(this.manager, {
      columns: MEMBER_COLUMNS,
      from: sql`members m`,
      where: allOf(membersMatching(filter), among),
      orderBy: BY_MEMBER_NAME,
      window: windowOf(filter),
      present: presentMember,
    });
  }

  options(filter: MembersQuery): Promise<Page<MemberOption>> {
    return selectPage(this.manager, {
      columns: MEMBER_OPTION_COLUMNS,
      from: sql`members m`,
      where: membersMatching({ status: 'Active', ...filter }),
      orderBy: BY_MEMBER_NAME,
      window: windowOf(filter, LIMITS.pageSize),
      present: withPermissions<ViewerRow<MemberOption>>,
    });
  }

  async loadViewers(manager: EntityManager, ids: string[]): Promise<Viewer[]> {
    const rows = await query<ViewerRow<Viewer>>(
      manager,
      sql`SELECT ${VIEWER_COLUMNS} FROM members m WHERE m.id = ANY(${ids}) AND m.status = 'Active'`.prepared(),
    );
    return rows.map(withPermissions);
  }

  /** Not prepared: a plan that was made for a small studio is slow in the middle of a large import. */
  async loadAll(manager: EntityManager, ids: string[]): Promise<Member[]> {
    const rows = await query<MemberRow>(
      manager,
      sql`SELECT ${MEMBER_COLUMNS} FROM members m WHERE m.id = ANY(${ids})`,
    );
    return inOrderOf(ids, rows.map(presentMember));
  }

  async load(manager: EntityManager, id: string): Promise<Member> {
    const [member] = await this.loadAll(manager, [id]);
    if (!member) throw notFound(msg('Member'));
    return member;
  }
}
