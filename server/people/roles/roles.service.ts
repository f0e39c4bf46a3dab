import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { defineMessages, msg } from '../../contract/messages';
import { ROLES_PATH } from '../../contract/pages';
import { hasFixedCode, suggestRoleCode } from '../../contract/people';
import { RecordSource } from '../../platform/database/record-source';
import { creationStamp } from '../../platform/database/record.entity';
import { updateRecord } from '../../platform/database/rows';
import type { Page } from '../../platform/database/select-page';
import { allOf, contains, nameOrder, sql } from '../../platform/database/sql';
import { deleteFrom, insertOne } from '../../platform/database/writes';
import { conflict, invalid } from '../../platform/errors/api-error';
import { changesAsked } from '../../platform/http/expected';
import { windowOf } from '../../platform/http/paging';
import type { States } from '../../platform/unit-of-work/domain-event';
import { notifying } from '../../platform/unit-of-work/notice';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { isEmpty } from '../../platform/utils/collections';
import { assertUnique, assertUnused, groupEvent } from '../groups/groups';
import { lockPeople } from '../locks/people-lock';
import type { JobRole } from '../members/members.dto';
import { loadAdminIds } from '../members/membership';
import { RoleEntity } from './role.entity';
import type { CountedRole, CreateRole, RolesQuery, UpdateRole } from './roles.dto';

const ERRORS = defineMessages('role', {
  invalidCode: 'Code must be letters, digits and _, starting with a letter',
  codeFixed: 'Powers follow the code {code}, so it cannot be changed',
  undeletable: 'Powers follow the code {code}, so it cannot be deleted',
});

const ROLE_NOTICES = defineMessages('notice.role', {
  created: '{actor} added the job role {record}',
  updated: '{actor} changed the job role {record}',
  deleted: '{actor} deleted the job role {record}',
});

const ROLES = new RecordSource<CountedRole>({
  what: msg('Role'),
  id: sql`r.id`,
  columns: sql`r.id, r.name, r.code, (SELECT count(*) FROM member_roles WHERE role_id = r.id) AS member_count`,
  from: sql`roles r`,
});

function checkedCode(text: string): string {
  const code = text.toUpperCase();
  if (!/^[A-Z][A-Z0-9_]*$/.test(code)) throw invalid('code', ERRORS.invalidCode);
  return code;
}

@Injectable()
export class RolesService {
  constructor(private readonly manager: EntityManager) {}

  list(filter: RolesQuery): Promise<Page<CountedRole>> {
    return ROLES.page(this.manager, {
      where: allOf(contains(sql`r.name`, filter.name)),
      orderBy: sql`${nameOrder(sql`r.name`)}, r.id`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
    });
  }

  async create(tx: Transaction, input: CreateRole): Promise<CountedRole> {
    const { manager, now } = tx;
    const fields = {
      name: input.name,
      code: checkedCode(input.code || suggestRoleCode(input.name)),
    };
    await lockPeople(tx);
    await assertUnique(manager, RoleEntity, 'role', fields);
    const row = { ...fields, ...creationStamp(now) };
    await insertOne(tx, RoleEntity, row);

    const after = await ROLES.load(manager, row.id);
    await emitRoleEvent(tx, 'created', { after });
    return after;
  }

  async update(tx: Transaction, id: string, input: UpdateRole): Promise<CountedRole> {
    await lockPeople(tx);
    const before = await ROLES.load(tx.manager, id);
    const changes = changesAsked(before, {
      ...input,
      code: input.code === undefined ? undefined : checkedCode(input.code),
    });
    if (isEmpty(changes)) return before;
    if (changes.code && hasFixedCode(before))
      throw conflict(ERRORS.codeFixed({ code: before.code }), 'code');
    await assertUnique(tx.manager, RoleEntity, 'role', changes, id);
    await updateRecord(tx, RoleEntity, id, changes);

    const after = { ...before, ...changes };
    await emitRoleEvent(tx, 'updated', { before, after });
    return after;
  }

  async remove(tx: Transaction, id: string): Promise<void> {
    await lockPeople(tx);
    const before = await ROLES.load(tx.manager, id);
    if (hasFixedCode(before)) throw conflict(ERRORS.undeletable({ code: before.code }));
    await assertUnused(tx.manager, before.name, {
      members: sql`member_roles WHERE role_id = ${id}`,
    });
    await deleteFrom(tx, RoleEntity, { id });
    await emitRoleEvent(tx, 'deleted', { before });
  }
}

async function emitRoleEvent(
  tx: Transaction,
  what: keyof typeof ROLE_NOTICES,
  states: States<JobRole>,
): Promise<void> {
  const event = groupEvent('role', what, states);
  const action = what === 'deleted' ? 'DELETE' : 'UPDATE';
  const to = await loadAdminIds(tx.manager);
  tx.emit(notifying(event, { action, message: ROLE_NOTICES[what], to, url: ROLES_PATH }));
}
