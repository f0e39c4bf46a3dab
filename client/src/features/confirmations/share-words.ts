import { formatShortDay } from '@contract/dates';
import { t } from '@contract/message-text';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import type { UnconfirmedShare } from './queries';

export const asSeen = (share: UnconfirmedShare): Schemas['ShareSeen'] => ({
  record_id: share.record_id,
  member_id: share.member.id,
  hours: share.hours,
  postponed_deadline: share.postponed_deadline,
  deadline: share.deadline,
});

/** "6h", or "4h of 12h" where the rest is confirmed. Nothing if all of it is. */
export function unconfirmedHoursOf({
  hours,
  confirmed_hours,
}: UnconfirmedShare): string | undefined {
  if (confirmed_hours >= hours) return undefined;
  const unconfirmed = formatHours(hours - confirmed_hours);
  return confirmed_hours > 0
    ? t('{part} of {whole}', { part: unconfirmed, whole: formatHours(hours) })
    : unconfirmed;
}

export function postponementOf({
  postponed_deadline,
  deadline,
}: UnconfirmedShare): string | undefined {
  if (!postponed_deadline) return undefined;
  const given = formatShortDay(postponed_deadline);
  return deadline
    ? t('Moved the deadline from {from} to {to}', { from: given, to: formatShortDay(deadline) })
    : t('Set aside the deadline of {day}', { day: given });
}
