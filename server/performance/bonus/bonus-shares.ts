import type { Month } from '../../contract/dates';
import { asMoney, asMonth } from '../../contract/messages';
import { sumOf, shareOut } from '../../contract/numbers';
import { conflict, invalid } from '../../platform/errors/api-error';
import { byId } from '../../platform/utils/collections';
import type { BonusShare } from './bonus.dto';
import { BONUS_MESSAGES } from './bonus.messages';

export type Share = Pick<BonusShare, 'id' | 'amount' | 'reason'>;

export interface Division {
  month: Month;
  pool: number;
  earners: { id: string; points: number }[];
  adjustments: Share[];
  /** The field that an error names. */
  field: string;
}

/** Those whose share is not set by hand divide the rest by their points. */
export function dividePool({ month, pool, earners, adjustments, field }: Division): Share[] {
  const adjusted = byId(adjustments);
  const sharing = earners.filter((earner) => !adjusted.has(earner.id));
  const rest = pool - sumOf(adjustments.map(({ amount }) => amount));
  if (rest < 0) throw invalid(field, BONUS_MESSAGES.overPool({ amount: asMoney(-rest) }));
  if (rest > 0 && sharing.length === 0)
    throw conflict(
      earners.length > 0
        ? BONUS_MESSAGES.nobodyLeft({ amount: asMoney(rest) })
        : BONUS_MESSAGES.noPoints({ month: asMonth(month) }),
      field,
    );
  const amounts = shareOut(
    rest,
    sharing.map(({ points }) => points),
  );
  return [
    ...adjustments,
    ...sharing.map(({ id }, index) => ({ id, amount: amounts[index] ?? 0, reason: null })),
  ];
}

/** What would go to the author beyond their limit goes to the others who share by points, if there are any. */
export function dividePoolWithin(division: Division, authorId: string, limit: number): Share[] {
  const adjustments = division.adjustments.filter(
    ({ id, amount }) => id !== authorId || amount <= limit,
  );
  const shares = dividePool({ ...division, adjustments });
  const own = shares.find(({ id }) => id === authorId);
  const hasTaker = shares.some(({ id, reason }) => id !== authorId && !reason);
  if (!own || own.amount <= limit || !hasTaker) return shares;
  return dividePool({ ...division, adjustments: [...adjustments, { ...own, amount: limit }] });
}
