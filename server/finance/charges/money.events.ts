import { type Currency, formatCurrency } from '../../contract/billing';
import { refreshOf, STREAMS } from '../../contract/realtime';
import type { Push } from '../../platform/unit-of-work/domain-event';

/** Refreshes without an id: not everyone on these streams may read what changed. */
export const moneyChanged = (projectId: string): Push => ({
  streams: [STREAMS.project(projectId), STREAMS.finance],
  change: refreshOf('money'),
});

/** How the log stores an amount, since it means nothing without its currency. */
export interface LoggedAmount {
  amount: number;
  currency: Currency;
}

export const formatLoggedAmount = ({ amount, currency }: LoggedAmount): string =>
  formatCurrency(amount, currency);
