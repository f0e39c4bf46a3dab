import { asDay } from '../../contract/messages';
import {
  type DomainEvent,
  loggedEvent,
  type Snapshot,
  snapshotsOf,
  type States,
} from '../../platform/unit-of-work/domain-event';
import { assertDefined } from '../../platform/utils/collections';
import { BillingTerms } from '../charges/charges.dto';
import { moneyChanged } from '../charges/money.events';

const snapshotOf = ({
  currency,
  method,
  rate,
  effective_from,
  exchange_rate,
  role_rates,
  instalments,
}: BillingTerms): Snapshot => ({
  effective_from,
  method,
  exchange_rate,
  rate: { amount: rate, currency },
  role_rates: role_rates.map(({ name, rate: amount }) => ({ name, amount, currency })),
  instalments: instalments.map(({ date, amount }) => ({ date, amount, currency })),
});

export function billingEvent(project_id: string, states: States<BillingTerms>): DomainEvent {
  const name = asDay(assertDefined(states.after ?? states.before).effective_from);
  const subject = { kind: 'billing', id: project_id, name, project_id } as const;
  return {
    ...loggedEvent(
      states.after ? 'billing.set' : 'billing.deleted',
      subject,
      moneyChanged(project_id),
    ),
    ...snapshotsOf(states, snapshotOf),
  };
}
