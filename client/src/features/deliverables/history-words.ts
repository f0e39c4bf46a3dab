import { fileIdOf } from '@contract/files';
import type { EventType } from '@contract/record-kinds';
import { excerptOf } from '@contract/text';
import type { HistoryLine } from '@/lib/api/types';

const DELIVERABLE_STEPS: Partial<Record<EventType, string>> = {
  'deliverable.shared': 'shared the deliverable with the client',
  'deliverable.unshared': 'stopped sharing the deliverable',
  'deliverable.accepted': 'accepted the deliverable',
  'deliverable.changes_requested': 'asked for changes to the deliverable',
};

export function describeDeliverableLine({ action, old_data, data }: HistoryLine): string {
  const step = DELIVERABLE_STEPS[action];
  if (step) return typeof data?.feedback === 'string' ? `${step}: ${data.feedback}` : step;
  if (typeof data?.value !== 'string') return 'handed in the deliverable again';
  const value = fileIdOf(data.value) ? 'a file' : excerptOf(data.value);
  return old_data ? `replaced the deliverable with ${value}` : `handed in ${value}`;
}
