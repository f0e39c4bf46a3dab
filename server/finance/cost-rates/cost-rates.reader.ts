import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { byEffectiveDate } from '../../contract/billing';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { msg } from '../../contract/messages';
import { sumOf } from '../../contract/numbers';
import type { Viewer } from '../../contract/people';
import { BY_MEMBER_NAME } from '../../people/members/member-sql';
import { ENTRIES, IS_APPROVED } from '../../planning/timesheets/timesheet-sql';
import { PERSON_JSON } from '../../platform/access/person';
import { RecordSource } from '../../platform/database/record-source';
import { type Page, selectPage } from '../../platform/database/select-page';
import { allOf, contains, sql } from '../../platform/database/sql';
import { windowOf } from '../../platform/http/paging';
import { groupBy, idsOf } from '../../platform/utils/collections';
import {
  CostPreview,
  CostPreviewQuery,
  CostRate,
  CostRatesQuery,
  MemberRates,
  MemberRatesQuery,
} from './cost-rates.dto';
import { loadRepricedDays } from './repriced-days';

export const COST_RATES = new RecordSource<CostRate>({
  what: msg('Cost rate'),
  id: sql`c.id`,
  columns: sql`c.id, c.version, c.created_at, c.updated_at, c.member_id, c.effective_from, c.rate, ${PERSON_JSON} AS member`,
  from: sql`cost_rates c JOIN members m ON m.id = c.member_id`,
});

/** Each member's, oldest first. */
export async function loadCostRates(
  manager: EntityManager,
  memberIds: string[],
): Promise<Map<string, CostRate[]>> {
  const rates = await COST_RATES.where(manager, sql`c.member_id = ANY(${memberIds})`);
  return groupBy(rates.sort(byEffectiveDate), ({ member_id }) => member_id);
}

@Injectable()
export class CostRatesReader {
  constructor(private readonly manager: EntityManager) {}

  list(_viewer: Viewer, filter: CostRatesQuery): Promise<Page<CostRate>> {
    return COST_RATES.page(this.manager, {
      where: allOf(filter.member_id && sql`c.member_id = ${filter.member_id}`),
      orderBy: sql`${BY_MEMBER_NAME}, c.effective_from`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
    });
  }

  get(_viewer: Viewer, id: string): Promise<CostRate> {
    return COST_RATES.load(this.manager, id);
  }

  /** Everyone who works here, and leavers who have hours or a rate. */
  async byMember(filter: MemberRatesQuery): Promise<Page<MemberRates>> {
    const firstRate = sql`coalesce((SELECT min(effective_from) FROM cost_rates WHERE member_id = m.id), 'infinity')`;
    const { data, total } = await selectPage<Omit<MemberRates, 'rates'>>(this.manager, {
      columns: sql`m.id, m.name, m.avatar, m.status = 'Active' AS is_active,
        (SELECT min(e.date) FROM ${ENTRIES} WHERE e.member_id = m.id AND ${IS_APPROVED}) AS first_day,
        (SELECT coalesce(sum(e.hours), 0) FROM ${ENTRIES} WHERE e.member_id = m.id AND e.date < ${firstRate} AND ${IS_APPROVED}) AS uncosted_hours`,
      from: sql`members m`,
      where: allOf(
        sql`(m.status = 'Active' AND m.type <> 'Client') OR m.id IN (SELECT member_id FROM timesheets WHERE status = 'APPROVED' UNION SELECT member_id FROM cost_rates)`,
        contains(sql`m.name`, filter.name),
      ),
      orderBy: sql`m.status <> 'Active', ${BY_MEMBER_NAME}`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
    });
    const rates = await loadCostRates(this.manager, idsOf(data));
    return {
      total,
      data: data.map((member) => ({ ...member, rates: rates.get(member.id) ?? [] })),
    };
  }

  async preview({ member_id, effective_from, rate }: CostPreviewQuery): Promise<CostPreview> {
    const before = (await loadCostRates(this.manager, [member_id])).get(member_id) ?? [];
    const others = before.filter((each) => each.effective_from !== effective_from);
    const days = await loadRepricedDays(
      this.manager,
      member_id,
      before,
      rate === undefined ? others : [...others, { effective_from, rate }],
    );
    const costBy = (side: 'before' | 'after'): number | null =>
      days.some((day) => day[side] === null)
        ? null
        : Math.round(sumOf(days.map((day) => day.hours * (day[side] ?? 0))));
    return {
      hours: sumOf(days.map(({ hours }) => hours)),
      before: costBy('before'),
      after: costBy('after'),
    };
  }
}
