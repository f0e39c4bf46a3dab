import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Employment } from '../../contract/employment';
import { defineMessages, msg } from '../../contract/messages';
import type { MemberType, Viewer } from '../../contract/people';
import { query, sql } from '../../platform/database/sql';
import { conflict, notFound } from '../../platform/errors/api-error';
import type { Named } from '../../platform/http/common.dto';
import { assertExpected } from '../../platform/http/expected';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, idsOf, plainOf } from '../../platform/utils/collections';
import { DatedChanges } from '../dated-changes/dated-changes';
import { lockPeople } from '../locks/people-lock';
import { checkedPeriods, tidyEnrolments } from './employment-edits';
import { loadEmployments, storeEmployments } from './employment-store';
import type { UpdateEmployment } from './employment.dto';
import { employmentChanged } from './employment.events';
import { EMPLOYMENT_ERRORS } from './employment.messages';
import { assertMayEditOwnEmployment, assertMayReadEmployment } from './employment.policy';

const { cancelledRequests } = defineMessages('notice.employment', {
  cancelledRequests: '{actor} changed your employment, and so cancelled {record}',
});

interface EmploymentEdit {
  member: Named;
  before: Employment;
  after: Employment;
  /** It only ends employment by today's default, which raises nobody's pay. */
  isPlainDeparture?: boolean;
}

@Injectable()
export class EmploymentService {
  constructor(
    private readonly manager: EntityManager,

    private readonly datedChanges: DatedChanges,
  ) {}

  async get(viewer: Viewer, id: string): Promise<Employment> {
    assertMayReadEmployment(viewer, id);
    const employment = (await loadEmployments(this.manager, [id])).get(id);
    if (!employment) throw notFound(msg('Member'));
    return employment;
  }

  async replace(tx: Transaction, id: string, input: UpdateEmployment): Promise<Employment> {
    await lockPeople(tx);
    await this.datedChanges.lock(tx);
    const [member] = await query<Named & { type: MemberType }>(
      tx.manager,
      sql`SELECT id, name, type FROM members WHERE id = ${id}`,
    );
    if (!member) throw notFound(msg('Member'));
    const before = assertDefined((await loadEmployments(tx.manager, [id])).get(id));
    if (member.type === 'Client' && before.items.length === 0)
      throw conflict(EMPLOYMENT_ERRORS.client);

    const periods = input.items.map((item) => ({
      start_date: item.start_date ?? null,
      end_date: item.end_date ?? null,
      work_days: item.work_days?.toSorted() ?? null,
      work_hours: item.work_hours ?? null,
    }));
    const after = {
      items: checkedPeriods(periods, 'items'),
      parking: tidyEnrolments(plainOf(input.parking ?? before.parking)),
    };
    assertExpected(before, { ...after, expected: input.expected });
    await this.save(tx, [{ member, before, after }]);
    return after;
  }

  /** Call it under `lockPeople` and `DatedChanges.lock`. */
  async save(tx: Transaction, all: EmploymentEdit[]): Promise<void> {
    const { manager, actor } = tx;
    const edits = all.filter(({ before, after }) => !isDeepStrictEqual(before, after));
    if (edits.length === 0) return;
    if (edits.some(({ member, isPlainDeparture }) => member.id === actor.id && !isPlainDeparture))
      await assertMayEditOwnEmployment(manager, actor);

    const members = edits.map(({ member, after }) => ({ id: member.id, ...after }));
    await this.datedChanges.apply(
      tx,
      { memberIds: idsOf(members), cancellationNotice: cancelledRequests },
      () => storeEmployments(tx, members),
    );
    tx.emit(...edits.map(({ member, before, after }) => employmentChanged(member, before, after)));
  }
}
