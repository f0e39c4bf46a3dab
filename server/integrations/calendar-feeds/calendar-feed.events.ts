import { FEED_LABELS, type FeedKind } from '../../contract/calendar-feeds';
import { accountEvent } from '../../people/auth/auth.events';
import type { Named } from '../../platform/http/common.dto';
import type { DomainEvent } from '../../platform/unit-of-work/domain-event';

export const feedCreated = (member: Named, kind: FeedKind): DomainEvent => ({
  ...accountEvent('member.feed_created', member),
  after: { feed: FEED_LABELS[kind] },
});

export const feedRenewed = (member: Named, kind: FeedKind): DomainEvent => ({
  ...accountEvent('member.feed_renewed', member),
  after: { feed: FEED_LABELS[kind] },
});

export const feedRevoked = (member: Named, kind: FeedKind): DomainEvent => ({
  ...accountEvent('member.feed_revoked', member),
  before: { feed: FEED_LABELS[kind] },
});
