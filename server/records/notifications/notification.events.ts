import { refreshOf, STREAMS } from '../../contract/realtime';
import type { Push } from '../../platform/unit-of-work/domain-event';

export const inboxRefresh = (memberIds: string[]): Push => ({
  streams: memberIds.map(STREAMS.member),
  change: refreshOf('notification'),
});
