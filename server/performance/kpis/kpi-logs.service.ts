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
import type { Work } from '../../platform/unit-of-work/unit-of-work';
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

  async create(work: Work, input: CreateKpiLog): Promise<KpiLog> {
    const { kpi, today } = await this.kpis.lock(work, input.kpi_id);
    const { member_id = work.actor.id, date = today } = input;
    assertMayLogFor(work.actor, kpi, member_id);
    if (!kpi.assignee_ids.includes(member_id)) throw invalid('member_id', KPI_MESSAGES.notAssignee);
    if (!kpi.is_running) throw conflict(KPI_MESSAGES.stopped);
    assertNotFuture(date, today);

    const row = {
      ...pick(input, ['kpi_id', 'value', 'note']),
      ...authorStamp(work),
      member_id,
      date,
    };
    await insertOne(work, KpiLogEntity, row);
    const after = await KPI_LOGS.load(work.manager, row.id);
    await emitLogEvent(work, 'kpi.logged', kpi, { after });
    return after;
  }

  async update(work: Work, id: string, input: UpdateKpiLog): Promise<KpiLog> {
    const { log: before, kpi, today } = await this.lock(work, id);
    const changes = changesAsked(before, input);
    if (isEmpty(changes)) return before;
    if (changes.date) assertNotFuture(changes.date, today);

    await updateRecord(work, KpiLogEntity, id, changes);
    const after = await KPI_LOGS.load(work.manager, id);
    await emitLogEvent(work, 'kpi.log_corrected', kpi, { before, after });
    return after;
  }

  async remove(work: Work, id: string): Promise<void> {
    const { log: before, kpi } = await this.lock(work, id);
    await softDelete(work, KpiLogEntity, { id });
    await emitLogEvent(work, 'kpi.log_deleted', kpi, { before });
  }

  private async lock(work: Work, id: string): Promise<{ log: KpiLog; kpi: Kpi; today: Day }> {
    const load = (): Promise<KpiLog> =>
      KPI_LOGS.load(work.manager, id, kpiLogVisibleTo(work.actor));
    const { kpi, today } = await this.kpis.lock(work, (await load()).kpi_id);
    // Again, since it may have changed during the wait for the lock.
    const log = await load();
    assertMayLogFor(work.actor, kpi, log.member_id);
    return { log, kpi, today };
  }
}

function assertNotFuture(date: Day, today: Day): void {
  if (date > today) throw invalid('date', KPI_MESSAGES.future);
}

async function emitLogEvent(
  work: Work,
  type: EventType,
  kpi: Kpi,
  states: States<KpiLog>,
): Promise<void> {
  const { member_id } = assertDefined(states.after ?? states.before);
  // A first or a last log changes `has_logs` for all who see the KPI.
  const hasLogs = await hasRows(work.manager, sql`${kpiWithId(kpi.id)} AND ${HAS_LOGS}`);
  const rule = kpi.has_logs === hasLogs ? seesFiguresOf(sql`${member_id}::uuid`) : seesKpi;
  const audience = await audienceOf(work.manager, kpiWithId(kpi.id), rule);
  work.emit(kpiLogEvent(type, kpi, states, audience));
}
