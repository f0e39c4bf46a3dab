import { type HiddenPart } from '../../contract/work-items';
import type { DomainEvent } from '../../platform/unit-of-work/domain-event';
import type { Notice } from '../../platform/unit-of-work/notice';
import { changedFields, omit } from '../../platform/utils/collections';

/** The team's notice of an edit and, where a hidden estimate is part of it, another without that for Clients. */
export function noticesOfEdit(
  event: DomainEvent,
  { hidden_from_clients }: { hidden_from_clients: HiddenPart | null },
  noticeOf: (event: DomainEvent) => Notice,
): Notice[] {
  const { before, after } = event;
  if (!hidden_from_clients || !before || !after || before.estimate_hour === after.estimate_hour)
    return [noticeOf(event)];
  const shown = { before: omit(before, ['estimate_hour']), after: omit(after, ['estimate_hour']) };
  const forTeam = { ...noticeOf(event), isInternal: true };
  return changedFields(shown.before, shown.after).length > 0
    ? [forTeam, noticeOf({ ...event, ...shown })]
    : [forTeam];
}
