import { Injectable } from '@nestjs/common';
import type { Day } from '../../contract/dates';
import { KPI_MESSAGES, periodOf } from '../../contract/kpis';
import { assertActiveStaff } from '../../people/members/active-members';
import { Clock } from '../../platform/clock/clock';
import { authorStamp } from '../../platform/database/record.entity';
import { softDelete, updateRecord } from '../../platform/database/rows';
import { deleteFrom, insertMany, insertOne } from '../../platform/database/writes';
import { conflict } from '../../platform/errors/api-error';
import { changesAsked } from '../../platform/http/expected';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { isEmpty, missingFrom, pick } from '../../platform/utils/collections';
import { holdsFor } from '../visibility/audience';
import { lockAndReview } from './kpi-reviews';
import { KpiAssigneeEntity, KpiEntity, KpiReviewEntity, KpiTargetEntity } from './kpi.entity';
import { kpiEvent } from './kpi.events';
import { assertManagesKpi, kpiAudience, seesKpi } from './kpi.policy';
import { kpisFor } from './kpi.presenter';
import type { CreateKpi, Kpi, UpdateKpi } from './kpis.dto';

export type KpiChanges = Partial<CreateKpi> & { owner_id?: string };

@Injectable()
export class KpisService {
  constructor(private readonly clock: Clock) {}

  async create(tx: Transaction, input: CreateKpi): Promise<Kpi> {
    const { manager, actor } = tx;
    const { frequency = 'WEEKLY', is_running = true, assignee_ids = [] } = input;
    await assertActiveStaff(manager, 'assignee_ids', assignee_ids);

    const today = await this.clock.today(manager);
    const row = {
      ...pick(input, ['name', 'description', 'code', 'unit']),
      ...authorStamp(tx),
      owner_id: actor.id,
      frequency,
      is_running,
      open_period: periodOf(frequency, today).start_date,
    };
    await insertOne(tx, KpiEntity, row);
    await storeAssignees(tx, row.id, assignee_ids);
    await storeTarget(tx, { kpi_id: row.id, since: '-infinity', value: input.value });

    const after = await kpisFor(actor, today).load(manager, row.id);
    const audiences = { before: [], after: await kpiAudience(manager, row.id) };
    tx.emit(kpiEvent('kpi.created', { after }, audiences));
    return after;
  }

  /** Every write to a KPI or to its logs takes this lock. */
  async lock(tx: Transaction, id: string): Promise<{ kpi: Kpi; today: Day }> {
    const { manager, actor } = tx;
    const today = await this.clock.today(manager);
    await lockAndReview(tx, id, today);
    const kpi = await kpisFor(actor, today).load(manager, id, holdsFor(actor, seesKpi));
    return { kpi, today };
  }

  async update(tx: Transaction, id: string, input: UpdateKpi): Promise<Kpi> {
    const { kpi, today } = await this.lock(tx, id);
    assertManagesKpi(kpi);
    const changes = changesAsked(kpi, { ...input, assignee_ids: input.assignee_ids?.toSorted() });
    if (isEmpty(changes)) return kpi;

    if (changes.frequency && kpi.has_logs) throw conflict(KPI_MESSAGES.fixedFrequency, 'frequency');
    const addedIds = missingFrom(kpi.assignee_ids, changes.assignee_ids ?? []);
    await assertActiveStaff(tx.manager, 'assignee_ids', addedIds);
    return this.applyChanges(tx, kpi, changes, today);
  }

  /** For callers that hold its lock, and have checked the changes. */
  async applyChanges(tx: Transaction, before: Kpi, changes: KpiChanges, today: Day): Promise<Kpi> {
    const { manager, actor } = tx;
    const { id } = before;
    const { assignee_ids, value, ...columns } = changes;
    const { frequency } = columns;
    const audience = await kpiAudience(manager, id);

    const open_period = frequency && periodOf(frequency, today).start_date;
    await updateRecord(tx, KpiEntity, id, { ...columns, open_period });
    // It has no logs, so these are empty reviews of periods that it no longer has.
    if (frequency) await deleteFrom(tx, KpiReviewEntity, { kpi_id: id });
    if (assignee_ids) await storeAssignees(tx, id, assignee_ids);
    if (value) await storeTarget(tx, { kpi_id: id, since: today, value });

    const after = await kpisFor(actor, today).load(manager, id);
    const audiences = { before: audience, after: await kpiAudience(manager, id) };
    tx.emit(kpiEvent('kpi.updated', { before, after }, audiences));
    return after;
  }

  async remove(tx: Transaction, id: string): Promise<void> {
    const { kpi } = await this.lock(tx, id);
    assertManagesKpi(kpi);
    const audiences = { before: await kpiAudience(tx.manager, id), after: [] };
    await softDelete(tx, KpiEntity, { id });
    tx.emit(kpiEvent('kpi.deleted', { before: kpi }, audiences));
  }
}

async function storeAssignees(tx: Transaction, kpi_id: string, ids: string[]): Promise<void> {
  await deleteFrom(tx, KpiAssigneeEntity, { kpi_id });
  const rows = ids.map((member_id) => ({ kpi_id, member_id }));
  await insertMany(tx, KpiAssigneeEntity, rows);
}

async function storeTarget(tx: Transaction, target: KpiTargetEntity): Promise<void> {
  await insertOne(tx, KpiTargetEntity, target, {
    onConflict: { on: ['kpi_id', 'since'], update: ['value'] },
  });
}
