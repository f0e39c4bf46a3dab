import { fileIdOf } from '@contract/files';
import { t } from '@contract/message-text';
import type { EventType } from '@contract/record-kinds';
import { excerptOf } from '@contract/text';
import type { HistoryLine } from '@/lib/api/types';

const DELIVERABLE_STEPS: Partial<Record<EventType, string>> = {
  'deliverable.shared': t('shared the deliverable with the client'),
  'deliverable.unshared': t('stopped sharing the deliverable'),
  'deliverable.accepted': t('accepted the deliverable'),
  'deliverable.changes_requested': t('asked for changes to the deliverable'),
};

export function describeDeliverableLine({ action, old_data, data }: HistoryLine): string {
  const step = DELIVERABLE_STEPS[action];
  if (step) return typeof data?.feedback === 'string' ? `${step}: ${data.feedback}` : step;
  if (typeof data?.value !== 'string') return t('handed in the deliverable again');
  if (fileIdOf(data.value))
    return old_data ? t('replaced the deliverable with a file') : t('handed in a file');
  const text = excerptOf(data.value);
  return old_data
    ? t('replaced the deliverable with {text}', { text })
    : t('handed in {text}', { text });
}
