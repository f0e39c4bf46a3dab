import type { Day } from '../../contract/dates';
import { msg } from '../../contract/messages';
import type { Viewer } from '../../contract/people';
import { BY_MEMBER_NAME } from '../../people/members/member-sql';
import { PERSON_JSON, personWithId } from '../../platform/access/person';
import { RecordSource } from '../../platform/database/record-source';
import { allOf, jsonList, type Sql, sql } from '../../platform/database/sql';
import { holdsFor } from '../visibility/audience';
import type { KpiLog, KpiReview } from './kpi-figures.dto';
import { HAS_LOGS, LATEST_TARGET, percentOf, targetAround, totalAround } from './kpi-sql';
import { managesKpi, seesFiguresOf } from './kpi.policy';
import type { Kpi } from './kpis.dto';

const peopleWhere = (item: Sql, condition: Sql): Sql =>
  jsonList(item, sql`members m WHERE ${condition}`, BY_MEMBER_NAME);

const IS_ASSIGNED = sql`m.id IN (SELECT member_id FROM kpi_assignees WHERE kpi_id = k.id)`;
/** Someone who is deactivated stays assigned, but no figures are expected of them. */
const IS_EXPECTED = sql`(m.status = 'Active' AND ${IS_ASSIGNED})`;
const LOGGERS = sql`SELECT member_id FROM kpi_logs WHERE kpi_id = k.id AND deleted_at IS NULL`;

export function kpisFor(viewer: Viewer, today: Day): RecordSource<Kpi> {
  const isOpenToViewer = holdsFor(viewer, seesFiguresOf(sql`m.id`));
  const total = totalAround(sql`${today}::date`, sql`m.id`);
  const progress = sql`json_build_object('member', ${PERSON_JSON}, 'value', ${total},
    'complete_percent', ${percentOf(total, LATEST_TARGET)})`;
  return new RecordSource<Kpi>({
    what: msg('KPI'),
    id: sql`k.id`,
    columns: sql`k.id, k.version, k.created_at, k.updated_at, k.name, k.description, k.code, k.unit,
      k.frequency, k.is_running, ${LATEST_TARGET} AS value, ${personWithId(sql`k.owner_id`)} AS owner,
      ARRAY(SELECT member_id FROM kpi_assignees WHERE kpi_id = k.id ORDER BY member_id) AS assignee_ids,
      ${peopleWhere(PERSON_JSON, IS_ASSIGNED)} AS assignees,
      ${peopleWhere(progress, allOf(IS_EXPECTED, isOpenToViewer))} AS progress,
      ${peopleWhere(PERSON_JSON, allOf(sql`m.id IN (${LOGGERS}) AND NOT ${IS_EXPECTED}`, isOpenToViewer))} AS former_assignees,
      ${HAS_LOGS} AS has_logs, ${holdsFor(viewer, managesKpi)} AS can_manage`,
    from: sql`kpis k`,
    exists: sql`k.deleted_at IS NULL`,
  });
}

const LOG_TARGET = targetAround(sql`l.date`);

export const KPI_LOGS = new RecordSource<KpiLog>({
  what: msg('KPI log'),
  id: sql`l.id`,
  columns: sql`l.id, l.version, l.created_at, l.updated_at, l.kpi_id, l.member_id, l.date, l.value, l.note,
    ${personWithId(sql`l.member_id`)} AS member, ${LOG_TARGET} AS kpi_target,
    ${percentOf(totalAround(sql`l.date`, sql`l.member_id`), LOG_TARGET)} AS complete_percent`,
  from: sql`kpi_logs l JOIN kpis k ON k.id = l.kpi_id`,
  exists: sql`l.deleted_at IS NULL AND k.deleted_at IS NULL`,
});

export const KPI_REVIEWS = new RecordSource<KpiReview>({
  what: msg('KPI review'),
  id: sql`r.id`,
  columns: sql`r.id, r.kpi_id, r.member_id, r.start_date, r.end_date, r.end_date AS date, r.value,
    r.target AS kpi_target, ${percentOf(sql`r.value`, sql`r.target`)} AS complete_percent`,
  from: sql`kpi_reviews r JOIN kpis k ON k.id = r.kpi_id`,
  exists: sql`k.deleted_at IS NULL`,
});
