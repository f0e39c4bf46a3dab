import { BILLING_METHOD_LABELS } from '../../contract/billing';
import type { Day } from '../../contract/dates';
import { asDay, asList, defineMessages } from '../../contract/messages';
import { exists, sql } from '../../platform/database/sql';
import { Kind, type RecordKind, type VisibilityRule } from '../../records/registry/kind';
import { billedBy } from '../../work/projects/project-sql';
import { formatLoggedAmount, type LoggedAmount } from '../charges/money.events';

@Kind('billing')
export class BillingKind implements RecordKind {
  /** It goes by its project's id. */
  readonly visibleTo: VisibilityRule = (viewer, id) =>
    exists(sql`projects p WHERE p.id = ${id} AND ${billedBy(viewer)}`);
  readonly log = {
    lines: defineMessages('log', {
      'billing.set': '{actor} set the billing terms from {record}',
      'billing.deleted': '{actor} deleted the billing terms from {record}',
    }),
    labels: defineMessages('logField', {
      method: 'Method',
      exchange_rate: 'Exchange rate',
      role_rates: 'Rates by job role',
      instalments: 'Instalments',
    }),
    choices: { method: BILLING_METHOD_LABELS },
    formats: {
      rate: formatLoggedAmount,
      role_rates: (each: LoggedAmount & { name: string }) =>
        asList([each.name, formatLoggedAmount(each)], ' '),
      instalments: (each: LoggedAmount & { date: Day }) =>
        asList([asDay(each.date), formatLoggedAmount(each)], ' '),
    },
  };
}
