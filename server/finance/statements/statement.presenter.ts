import { msg } from '../../contract/messages';
import { RecordSource } from '../../platform/database/record-source';
import { sql } from '../../platform/database/sql';
import { Statement, StatementSummary } from './statements.dto';

const SUMMARY_COLUMNS = sql`st.id, st.version, st.created_at, st.updated_at, st.project_id, st.status, st.number, st.end_date,
  st.currency, st.exchange_rate, st.hours, st.total, st.total_in_dong, st.sent_date, st.paid_date, st.void_date,
  json_build_object('id', p.id, 'name', coalesce(st.names ->> 'project', p.name), 'logo', p.logo) AS project`;

const SHAPE = {
  what: msg('Statement'),
  id: sql`st.id`,
  from: sql`statements st JOIN projects p ON p.id = st.project_id`,
};

export const STATEMENT_SUMMARIES = new RecordSource<StatementSummary>({
  ...SHAPE,
  columns: SUMMARY_COLUMNS,
});

/** `withLeftOut` completes a draft. */
export const STATEMENTS = new RecordSource<Statement>({
  ...SHAPE,
  columns: sql`${SUMMARY_COLUMNS}, st.bill_to, st.note, st.reason, st.lines,
    coalesce(st.names ->> 'studio', (SELECT name FROM studio)) AS studio_name,
    NULL AS left_out`,
});
