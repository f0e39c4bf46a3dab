import { Injectable } from '@nestjs/common';
import { ROLES_PATH } from '../../contract/pages';
import { hasFixedCode, suggestRoleCode } from '../../contract/people';
import { creationStamp } from '../../platform/database/record.entity';
import { reviseRows } from '../../platform/database/rows';
import { insertRows, query, sql } from '../../platform/database/sql';
import { conflict, invalid } from '../../platform/errors/api-error';
import { changesAsked } from '../../platform/http/expected';
import type { States } from '../../platform/unit-of-work/domain-event';
import { notifying } from '../../platform/unit-of-work/notice';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { isEmpty } from '../../platform/utils/collections';
import { assertUnique, assertUnused } from '../catalogue-rules';
import { catalogueEvent } from '../catalogue.events';
import { loadAdminIds } from '../members/standing';
import { lockPeople } from '../people-lock';
import { ROLES } from './role.presenter';
import type { CountedRole, CreateRole, JobRole, UpdateRole } from './roles.dto';

const TABLE = { table: sql`roles`, what: 'role' };
const VERBS = {
  created: 'added the job role',
  updated: 'changed the job role',
  deleted: 'deleted the job role',
};

function checkedCode(text: string): string {
  const code = text.toUpperCase();
  if (!/^[A-Z][A-Z0-9_]*$/.test(code))
    throw invalid('code', 'Code must be letters, digits and _, starting with a letter');
  return code;
}

function assertNotFixed({ code }: JobRole, verb: string, field?: string): void {
  if (hasFixedCode({ code }))
    throw conflict(`Powers follow the code ${code}, so it cannot be ${verb}`, field);
}

@Injectable()
export class RolesService {
  async create(work: Work, input: CreateRole): Promise<CountedRole> {
    const { manager, now } = work;
    const fields = {
      name: input.name,
      code: checkedCode(input.code || suggestRoleCode(input.name)),
    };
    await lockPeople(work);
    await assertUnique(manager, TABLE, fields);
    const row = { ...fields, ...creationStamp(now) };
    await insertRows(manager, sql`roles`, [row]);

    const after = await ROLES.load(manager, row.id);
    await announce(work, 'created', { after });
    return after;
  }

  async update(work: Work, id: string, input: UpdateRole): Promise<CountedRole> {
    await lockPeople(work);
    const before = await ROLES.load(work.manager, id);
    const changes = changesAsked(before, {
      ...input,
      code: input.code === undefined ? undefined : checkedCode(input.code),
    });
    if (isEmpty(changes)) return before;
    if (changes.code) assertNotFixed(before, 'changed', 'code');
    await assertUnique(work.manager, { ...TABLE, exceptId: id }, changes);
    await reviseRows(work, sql`roles`, sql`name, code`, [{ id, columns: changes }]);

    const after = { ...before, ...changes };
    await announce(work, 'updated', { before, after });
    return after;
  }

  async remove(work: Work, id: string): Promise<void> {
    await lockPeople(work);
    const before = await ROLES.load(work.manager, id);
    assertNotFixed(before, 'deleted');
    await assertUnused(work.manager, before.name, {
      member: sql`member_roles WHERE role_id = ${id}`,
    });
    await query(work.manager, sql`DELETE FROM roles WHERE id = ${id}`);
    await announce(work, 'deleted', { before });
  }
}

async function announce(
  work: Work,
  what: keyof typeof VERBS,
  states: States<JobRole>,
): Promise<void> {
  const event = catalogueEvent(`role.${what}`, 'role', { ...states, fields: ['name', 'code'] });
  const action = what === 'deleted' ? 'DELETE' : 'UPDATE';
  work.emit(
    notifying(event, {
      action,
      verb: VERBS[what],
      to: await loadAdminIds(work.manager),
      url: ROLES_PATH,
    }),
  );
}
