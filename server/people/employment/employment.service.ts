import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { Employment } from '../../contract/employment';
import { isClient } from '../../contract/people';
import { conflict } from '../../platform/errors/api-error';
import type { Named } from '../../platform/http/common.dto';
import { assertExpected } from '../../platform/http/expected';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, idsOf, plainOf } from '../../platform/utils/collections';
import { DatedChanges } from '../dated-changes/dated-changes';
import { type Revision, touches } from '../members/member-rules';
import { MembersReader } from '../members/members.reader';
import { lockPeople } from '../people-lock';
import { checkedPeriods, tidyEnrolments } from './employment-edits';
import { loadEmployments, storeEmployments } from './employment-store';
import type { UpdateEmployment } from './employment.dto';
import { employmentChanged } from './employment.events';
import { assertMayKeepOwnEmployment } from './employment.policy';
import { EMPLOYMENT_FIELDS, employmentAfter } from './member-employment';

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
    private readonly members: MembersReader,
    private readonly datedChanges: DatedChanges,
  ) {}

  async replace(work: Work, id: string, input: UpdateEmployment): Promise<Employment> {
    await lockPeople(work);
    await this.datedChanges.lock(work);
    const member = await this.members.load(work.manager, id);
    const before = assertDefined((await loadEmployments(work.manager, [id])).get(id));
    if (isClient(member) && before.items.length === 0)
      throw conflict('A Client is not employed here');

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
    await this.save(work, [{ member, before, after }]);
    return after;
  }

  /** For changes to members, which `lockPeople` guards. */
  async follow(work: Work, all: Revision[]): Promise<void> {
    const revisions = all.filter(({ changes }) => touches(changes, EMPLOYMENT_FIELDS));
    if (revisions.length === 0) return;
    const dates = await this.datedChanges.lock(work);
    const employments = await loadEmployments(work.manager, idsOf(revisions));
    const edits = revisions.map(({ id, before: member, changes }) => {
      const before = assertDefined(employments.get(id));
      return {
        member,
        before,
        after: employmentAfter(before, member, changes, dates),
        isPlainDeparture: !touches(changes, ['start_date', 'has_parking', 'last_day']),
      };
    });
    await this.save(work, edits);
  }

  private async save(work: Work, all: EmploymentEdit[]): Promise<void> {
    const { manager, actor } = work;
    const edits = all.filter(({ before, after }) => !isDeepStrictEqual(before, after));
    if (edits.length === 0) return;
    if (edits.some(({ member, isPlainDeparture }) => member.id === actor.id && !isPlainDeparture))
      await assertMayKeepOwnEmployment(manager, actor);

    const members = edits.map(({ member, after }) => ({ id: member.id, employment: after }));
    await this.datedChanges.apply(
      work,
      { memberIds: idsOf(members), cause: 'changed your employment' },
      () => storeEmployments(manager, members),
    );
    work.emit(
      ...edits.map(({ member, before, after }) => employmentChanged(member, before, after)),
    );
  }
}
