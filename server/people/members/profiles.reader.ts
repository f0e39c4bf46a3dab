import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { LIMITS } from '../../contract/limits';
import { isStaff, keepsEmployment, type Viewer } from '../../contract/people';
import { type Page, selectPage } from '../../platform/database/select-page';
import { allOf, query, sql } from '../../platform/database/sql';
import { notFound } from '../../platform/http/api-error';
import { windowOf } from '../../platform/http/paging';
import { inOrderOf } from '../../platform/records';
import { MEMBER_COLUMNS, type MemberRow, presentMember } from './member.presenter';
import { BIRTHDAY_DAY, BY_MEMBER_NAME } from './member-sql';
import type { Member, MembersQuery } from './members.dto';
import { membersMatching } from './members.reader';
import type { Birthday, Profile } from './profile.dto';

type ProfileRow = MemberRow & Omit<Profile, keyof Member>;

const PROFILE_COLUMNS = sql`${MEMBER_COLUMNS}, m.birthday, m.payment_information, m.employee_code, m.start_date, m.has_parking,
  ARRAY(SELECT id FROM teams WHERE leader_id = m.id ORDER BY id) AS led_team_ids`;

/** The only way to a member's private fields, so that none leaves the server unfiltered. */
function presenterFor(viewer: Viewer): (row: ProfileRow) => Profile {
  return ({ birthday, payment_information, employee_code, start_date, has_parking, ...member }) => {
    const isOwn = viewer.id === member.id;
    return {
      ...presentMember(member),
      led_team_ids: member.led_team_ids,
      ...(isOwn
        ? { birthday, payment_information }
        : { birthday: null, payment_information: null }),
      ...(isOwn || keepsEmployment(viewer)
        ? { employee_code, start_date, has_parking }
        : { employee_code: null, start_date: null, has_parking: null }),
    };
  };
}

@Injectable()
export class ProfilesReader {
  constructor(private readonly dataSource: DataSource) {}

  async get(viewer: Viewer, id: string): Promise<Profile> {
    const [profile] = await this.loadAll(this.dataSource.manager, viewer, [id]);
    if (!profile) throw notFound('Member');
    return profile;
  }

  /** The directory is for staff. Anyone else finds only themselves in it. */
  async loadAll(manager: EntityManager, viewer: Viewer, ids: string[]): Promise<Profile[]> {
    const visibleIds = ids.filter((id) => isStaff(viewer) || id === viewer.id);
    const rows = await query<ProfileRow>(
      manager,
      sql`SELECT ${PROFILE_COLUMNS} FROM members m WHERE m.id = ANY(${visibleIds})`.prepared(),
    );
    return inOrderOf(ids, rows.map(presenterFor(viewer)));
  }

  employees(viewer: Viewer, filter: MembersQuery): Promise<Page<Profile>> {
    return selectPage(this.dataSource.manager, {
      columns: PROFILE_COLUMNS,
      from: sql`members m`,
      where: allOf(sql`m.type <> 'Client'`, membersMatching(filter)),
      orderBy: BY_MEMBER_NAME,
      window: windowOf(filter),
      present: presenterFor(viewer),
    });
  }

  birthdays(filter: MembersQuery): Promise<Page<Birthday>> {
    return selectPage(this.dataSource.manager, {
      columns: sql`m.id, m.name, m.avatar, ${BIRTHDAY_DAY} AS birthday_day`,
      from: sql`members m`,
      where: allOf(
        sql`m.birthday IS NOT NULL AND m.type <> 'Client'`,
        membersMatching({ status: 'Active', ...filter }),
      ),
      orderBy: sql`birthday_day, ${BY_MEMBER_NAME}`,
      window: windowOf(filter, LIMITS.pageSize),
      present: (birthday: Birthday) => birthday,
    });
  }
}
