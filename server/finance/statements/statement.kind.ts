import { STATEMENT_STATUS_LABELS } from '../../contract/billing';
import { defineMessages } from '../../contract/messages';
import { statementPath } from '../../contract/pages';
import { overseesAllProjects } from '../../contract/projects';
import { exists, sql } from '../../platform/database/sql';
import {
  Kind,
  type RecordKind,
  type RecordRef,
  type VisibilityRule,
} from '../../records/registry/kind';
import { formatLoggedAmount } from '../charges/money.events';
import { statementVisibleTo } from './statement.policy';

@Kind('statement')
export class StatementKind implements RecordKind {
  readonly visibleTo: VisibilityRule = (viewer, id) =>
    overseesAllProjects(viewer) ||
    exists(
      sql`statements st JOIN projects p ON p.id = st.project_id WHERE st.id = ${id} AND ${statementVisibleTo(viewer)}`,
    );
  readonly link = ({ id }: RecordRef): string => statementPath(id);
  readonly log = {
    lines: defineMessages('log', {
      'statement.sent': '{actor} sent the statement {record}',
      'statement.paid': '{actor} marked as paid the statement {record}',
      'statement.unpaid': '{actor} took the paid mark off the statement {record}',
      'statement.voided': '{actor} voided the statement {record}',
    }),
    labels: defineMessages('logField', {
      end_date: 'Up to',
      total: 'Total',
      exchange_rate: 'Exchange rate',
      paid_date: 'Paid date',
      bill_to: 'Bill to',
      note: 'Note',
    }),
    choices: { status: STATEMENT_STATUS_LABELS },
    formats: { total: formatLoggedAmount },
  };
}
