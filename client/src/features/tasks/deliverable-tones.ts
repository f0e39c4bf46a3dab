import type { DeliverableStatus } from '@contract/deliverables';
import type { Tone } from '@/ui/Chip';

export const DELIVERABLE_TONES: Record<DeliverableStatus, Tone> = {
  SUBMITTED: 'neutral',
  SHARED: 'info',
  ACCEPTED: 'success',
  CHANGES_REQUESTED: 'warning',
};
