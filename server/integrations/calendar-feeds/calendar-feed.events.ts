import { FEED_LABELS, type FeedKind } from '../../contract/calendar-feeds';
import { accountEvent } from '../../people/auth/auth.events';
import type { Named } from '../../platform/http/common.dto';
import type { DomainEvent } from '../../platform/unit-of-work/domain-event';

export const feedEvent = (
  event: 'created' | 'renewed' | 'revoked',
  member: Named,
  kind: FeedKind,
): DomainEvent => ({
  ...accountEvent(`member.feed_${event}`, member),
  [event === 'revoked' ? 'before' : 'after']: { feed: FEED_LABELS[kind] },
});
