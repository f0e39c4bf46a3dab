import { msg } from '../../contract/messages';
import { ENTRIES, IS_APPROVED } from '../../planning/timesheets/timesheet-sql';
import { RecordSource } from '../../platform/database/record-source';
import { sql } from '../../platform/database/sql';
import { Statement, StatementSummary } from './statements.dto';

const SUMMARY_COLUMNS = sql`st.id, st.version, st.created_at, st.updated_at, st.project_id, st.status, st.number, st.end_date,
  st.currency, st.exchange_rate, st.hours, st.total, st.total_in_dong, st.sent_date, st.paid_date, st.void_date,
  json_build_object('id', p.id, 'name', coalesce(st.names ->> 'project', p.name), 'logo', p.logo) AS project`;

const LEFT_OUT = sql`(
  SELECT json_build_object('approved_hours', coalesce(sum(e.hours) FILTER (WHERE ${IS_APPROVED}), 0),
                           'unapproved_hours', coalesce(sum(e.hours) FILTER (WHERE NOT ${IS_APPROVED}), 0))
  FROM ${ENTRIES} WHERE e.project_id = p.id AND e.date <= st.end_date AND e.is_billable AND e.statement_id IS NULL)`;

const SHAPE = {
  what: msg('Statement'),
  id: sql`st.id`,
  from: sql`statements st JOIN projects p ON p.id = st.project_id`,
};

export const STATEMENT_SUMMARIES = new RecordSource<StatementSummary>({
  ...SHAPE,
  columns: SUMMARY_COLUMNS,
});

export const STATEMENTS = new RecordSource<Statement>({
  ...SHAPE,
  columns: sql`${SUMMARY_COLUMNS}, st.bill_to, st.note, st.reason, st.lines,
    coalesce(st.names ->> 'studio', (SELECT name FROM studio)) AS studio_name,
    CASE WHEN st.status = 'DRAFT' THEN ${LEFT_OUT} END AS left_out`,
});
