import { defineMessages, type Message } from './messages';
import { anyoneSignedIn, type ViewerRule, worksHere } from './people';

export const FEED_KINDS = ['DEADLINES', 'ABSENCES'] as const;
export type FeedKind = (typeof FEED_KINDS)[number];

export const FEED_LABELS: Record<FeedKind, Message> = defineMessages('feedKind', {
  DEADLINES: 'My deadlines',
  ABSENCES: 'Team absences',
});

/** Asked when a feed is made, and again at each fetch. */
export const MAY_HAVE_FEED: Record<FeedKind, ViewerRule> = {
  DEADLINES: anyoneSignedIn,
  ABSENCES: worksHere,
};

export const FEED_PATH = '/v1/calendar.ics';

export const FEED_MESSAGES = defineMessages('calendarFeed', {
  exists: 'You already have this feed. Renew it for a new address.',
  tooManyFetches: 'Too many requests: a feed can be fetched {max} times a minute',
});
