import { Injectable } from '@nestjs/common';
import type { Day } from '../../contract/dates';
import { KPI_MESSAGES } from '../../contract/kpis';
import type { EventType } from '../../contract/record-kinds';
import { authorStamp } from '../../platform/database/record.entity';
import { softDelete, updateRecord } from '../../platform/database/rows';
import { hasRows, sql } from '../../platform/database/sql';
import { insertOne } from '../../platform/database/writes';
import { conflict, invalid } from '../../platform/errors/api-error';
import { changesAsked } from '../../platform/http/expected';
import type { States } from '../../platform/unit-of-work/domain-event';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, isEmpty, pick } from '../../platform/utils/collections';
import { audienceOf } from '../visibility/audience';
import type { CreateKpiLog, KpiLog, UpdateKpiLog } from './kpi-figures.dto';
import { HAS_LOGS, kpiWithId } from './kpi-sql';
import { KpiLogEntity } from './kpi.entity';
import { kpiLogEvent } from './kpi.events';
import { assertMayLogFor, kpiLogVisibleTo, seesFiguresOf, seesKpi } from './kpi.policy';
import { KPI_LOGS } from './kpi.presenter';
import type { Kpi } from './kpis.dto';
import { KpisService } from './kpis.service';

@Injectable()
export class KpiLogsService {
  constructor(private readonly kpis: KpisService) {}

  async create(tx: Transaction, input: CreateKpiLog): Promise<KpiLog> {
    const { kpi, today } = await this.kpis.lock(tx, input.kpi_id);
    const { member_id = tx.actor.id, date = today } = input;
    assertMayLogFor(tx.actor, kpi, member_id);
    if (!kpi.assignee_ids.includes(member_id)) throw invalid('member_id', KPI_MESSAGES.notAssignee);
    if (!kpi.is_running) throw conflict(KPI_MESSAGES.stopped);
    assertNotFuture(date, today);

    const row = {
      ...pick(input, ['kpi_id', 'value', 'note']),
      ...authorStamp(tx),
      member_id,
      date,
    };
    await insertOne(tx, KpiLogEntity, row);
    const after = await KPI_LOGS.load(tx.manager, row.id);
    await emitLogEvent(tx, 'kpi.logged', kpi, { after });
    return after;
  }

  async update(tx: Transaction, id: string, input: UpdateKpiLog): Promise<KpiLog> {
    const { log: before, kpi, today } = await this.lock(tx, id);
    const changes = changesAsked(before, input);
    if (isEmpty(changes)) return before;
    if (changes.date) assertNotFuture(changes.date, today);

    await updateRecord(tx, KpiLogEntity, id, changes);
    const after = await KPI_LOGS.load(tx.manager, id);
    await emitLogEvent(tx, 'kpi.log_corrected', kpi, { before, after });
    return after;
  }

  async remove(tx: Transaction, id: string): Promise<void> {
    const { log: before, kpi } = await this.lock(tx, id);
    await softDelete(tx, KpiLogEntity, { id });
    await emitLogEvent(tx, 'kpi.log_deleted', kpi, { before });
  }

  private async lock(tx: Transaction, id: string): Promise<{ log: KpiLog; kpi: Kpi; today: Day }> {
    const load = (): Promise<KpiLog> => KPI_LOGS.load(tx.manager, id, kpiLogVisibleTo(tx.actor));
    const { kpi, today } = await this.kpis.lock(tx, (await load()).kpi_id);
    // Again, since it may have changed during the wait for the lock.
    const log = await load();
    assertMayLogFor(tx.actor, kpi, log.member_id);
    return { log, kpi, today };
  }
}

function assertNotFuture(date: Day, today: Day): void {
  if (date > today) throw invalid('date', KPI_MESSAGES.future);
}

async function emitLogEvent(
  tx: Transaction,
  type: EventType,
  kpi: Kpi,
  states: States<KpiLog>,
): Promise<void> {
  const { member_id } = assertDefined(states.after ?? states.before);
  // A first or a last log changes `has_logs` for all who see the KPI.
  const hasLogs = await hasRows(tx.manager, sql`${kpiWithId(kpi.id)} AND ${HAS_LOGS}`);
  const rule = kpi.has_logs === hasLogs ? seesFiguresOf(sql`${member_id}::uuid`) : seesKpi;
  const audience = await audienceOf(tx.manager, kpiWithId(kpi.id), rule);
  tx.emit(kpiLogEvent(type, kpi, states, audience));
}
