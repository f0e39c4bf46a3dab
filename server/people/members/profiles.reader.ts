import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { LIMITS } from '../../contract/limits';
import { msg } from '../../contract/messages';
import { isStaff, type Viewer } from '../../contract/people';
import { Clock } from '../../platform/clock/clock';
import { type Page, selectPage } from '../../platform/database/select-page';
import { allOf, contains, query, sql } from '../../platform/database/sql';
import { notFound } from '../../platform/errors/api-error';
import { windowOf } from '../../platform/http/paging';
import { inOrderOf } from '../../platform/utils/collections';
import { BIRTHDAY_DAY, BY_MEMBER_NAME } from './member-sql';
import type { MembersQuery } from './members.dto';
import { membersMatching } from './members.reader';
import type { Birthday, Profile } from './profile.dto';
import { presenterFor, PROFILE_COLUMNS, type ProfileRow } from './profile.presenter';

@Injectable()
export class ProfilesReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly clock: Clock,
  ) {}

  async get(viewer: Viewer, id: string, manager = this.manager): Promise<Profile> {
    const [profile] = await this.loadAll(manager, viewer, [id]);
    if (!profile) throw notFound(msg('Member'));
    return profile;
  }

  /** The directory is for staff. Anyone else finds only themselves in it. */
  async loadAll(manager: EntityManager, viewer: Viewer, ids: string[]): Promise<Profile[]> {
    const visibleIds = ids.filter((id) => isStaff(viewer) || id === viewer.id);
    const rows = await query<ProfileRow>(
      manager,
      sql`SELECT ${PROFILE_COLUMNS} FROM members m WHERE m.id = ANY(${visibleIds})`.prepared(),
    );
    return inOrderOf(ids, rows.map(presenterFor(viewer, await this.clock.today(manager))));
  }

  async employees(viewer: Viewer, filter: MembersQuery): Promise<Page<Profile>> {
    return selectPage(this.manager, {
      columns: PROFILE_COLUMNS,
      from: sql`members m`,
      where: allOf(
        sql`m.type <> 'Client'`,
        contains(sql`concat_ws(' ', m.name, m.email, m.employee_code)`, filter.name),
        membersMatching({ ...filter, name: undefined }),
      ),
      orderBy: BY_MEMBER_NAME,
      window: windowOf(filter),
      present: presenterFor(viewer, await this.clock.today(this.manager)),
    });
  }

  birthdays(filter: MembersQuery): Promise<Page<Birthday>> {
    return selectPage(this.manager, {
      columns: sql`m.id, m.name, m.avatar, ${BIRTHDAY_DAY} AS birthday_day`,
      from: sql`members m`,
      where: allOf(
        sql`m.birthday IS NOT NULL AND m.type <> 'Client'`,
        membersMatching({ status: 'Active', ...filter }),
      ),
      orderBy: sql`birthday_day, ${BY_MEMBER_NAME}`,
      window: windowOf(filter, LIMITS.pageSize),
    });
  }
}
