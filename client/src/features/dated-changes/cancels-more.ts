import { t } from '@contract/message-text';
import type { ChangePreview } from '@/lib/api/types';

export const CANCELS_MORE = t(
  'A request has come in that this would cancel too. Please look again.',
);

export const cancelsMore = (now: ChangePreview, seen: ChangePreview): boolean =>
  now.total_cancelled > seen.total_cancelled ||
  now.cancelled.some(({ id }) => !seen.cancelled.some((each) => each.id === id));
