import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Day } from '../../contract/dates';
import { KPI_MESSAGES, periodOf } from '../../contract/kpis';
import { assertActiveStaff } from '../../people/members/active-members';
import { Clock } from '../../platform/clock/clock';
import { authorStamp } from '../../platform/database/record.entity';
import { removeRows, reviseRows } from '../../platform/database/rows';
import { insertRows, query, sql } from '../../platform/database/sql';
import { conflict, forbidden } from '../../platform/errors/api-error';
import { changesAsked } from '../../platform/http/expected';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { isEmpty, missingFrom, pick } from '../../platform/utils/collections';
import { holdsFor } from '../audience';
import { lockAndReview } from './kpi-reviews';
import { kpiAudience, seesKpi } from './kpi-sql';
import { kpiEvent } from './kpi.events';
import { kpisAsSeenBy } from './kpi.presenter';
import type { CreateKpi, Kpi, UpdateKpi } from './kpis.dto';

export type KpiChanges = Partial<CreateKpi> & { owner_id?: string };

const EDITABLE = sql`name, description, code, unit, frequency, is_running, owner_id, open_period`;

@Injectable()
export class KpisService {
  constructor(private readonly clock: Clock) {}

  async create(work: Work, input: CreateKpi): Promise<Kpi> {
    const { manager, actor } = work;
    const { frequency = 'WEEKLY', is_running = true, assignee_ids = [] } = input;
    await assertActiveStaff(manager, 'assignee_ids', assignee_ids);

    const today = await this.clock.today(manager);
    const row = {
      ...pick(input, ['name', 'description', 'code', 'unit']),
      ...authorStamp(work),
      owner_id: actor.id,
      frequency,
      is_running,
      open_period: periodOf(frequency, today).start_date,
    };
    await insertRows(manager, sql`kpis`, [row]);
    await storeAssignees(manager, row.id, assignee_ids);
    await storeTarget(manager, row.id, '-infinity', input.value);

    const after = await kpisAsSeenBy(actor, today).load(manager, row.id);
    const audiences = { before: [], after: await kpiAudience(manager, row.id) };
    work.emit(kpiEvent('kpi.created', { after }, audiences));
    return after;
  }

  /** Writes to a KPI and to its logs run in turn. */
  async lock(work: Work, id: string): Promise<{ kpi: Kpi; today: Day }> {
    const { manager, actor } = work;
    const today = await this.clock.today(manager);
    await lockAndReview(work, id, today);
    const kpi = await kpisAsSeenBy(actor, today).load(manager, id, holdsFor(actor, seesKpi));
    return { kpi, today };
  }

  async update(work: Work, id: string, input: UpdateKpi): Promise<Kpi> {
    const { kpi, today } = await this.lock(work, id);
    assertManages(kpi);
    const changes = changesAsked(kpi, { ...input, assignee_ids: input.assignee_ids?.toSorted() });
    if (isEmpty(changes)) return kpi;

    if (changes.frequency && kpi.has_logs) throw conflict(KPI_MESSAGES.fixedFrequency, 'frequency');
    const newcomers = missingFrom(kpi.assignee_ids, changes.assignee_ids ?? []);
    await assertActiveStaff(work.manager, 'assignee_ids', newcomers);
    return this.revise(work, kpi, changes, today);
  }

  /** For callers that hold its lock, and have checked the changes. */
  async revise(work: Work, before: Kpi, changes: KpiChanges, today: Day): Promise<Kpi> {
    const { manager, actor } = work;
    const { id } = before;
    const { frequency, assignee_ids, value } = changes;
    const audience = await kpiAudience(manager, id);

    const open_period = frequency && periodOf(frequency, today).start_date;
    await reviseRows(work, sql`kpis`, EDITABLE, [{ id, columns: { ...changes, open_period } }]);
    // It has no logs, so these are empty reviews of periods that it no longer has.
    if (frequency) await query(manager, sql`DELETE FROM kpi_reviews WHERE kpi_id = ${id}`);
    if (assignee_ids) await storeAssignees(manager, id, assignee_ids);
    if (value) await storeTarget(manager, id, today, value);

    const after = await kpisAsSeenBy(actor, today).load(manager, id);
    const audiences = { before: audience, after: await kpiAudience(manager, id) };
    work.emit(kpiEvent('kpi.updated', { before, after }, audiences));
    return after;
  }

  async remove(work: Work, id: string): Promise<void> {
    const { kpi } = await this.lock(work, id);
    assertManages(kpi);
    const audiences = { before: await kpiAudience(work.manager, id), after: [] };
    await removeRows(work, sql`kpis`, [id]);
    work.emit(kpiEvent('kpi.deleted', { before: kpi }, audiences));
  }
}

function assertManages({ can_manage }: Kpi): void {
  if (!can_manage)
    throw forbidden("Only a KPI's owner and its assignees' team leader can change it");
}

async function storeAssignees(manager: EntityManager, id: string, ids: string[]): Promise<void> {
  await query(manager, sql`DELETE FROM kpi_assignees WHERE kpi_id = ${id}`);
  const rows = ids.map((member_id) => ({ kpi_id: id, member_id }));
  await insertRows(manager, sql`kpi_assignees`, rows);
}

async function storeTarget(
  manager: EntityManager,
  id: string,
  since: Day,
  value: number,
): Promise<void> {
  await query(
    manager,
    sql`INSERT INTO kpi_targets (kpi_id, since, value) VALUES (${id}, ${since}, ${value})
        ON CONFLICT (kpi_id, since) DO UPDATE SET value = excluded.value`,
  );
}
