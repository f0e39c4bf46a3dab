import { t, textOf } from '@contract/message-text';
import { REQUEST_TYPE_LABELS } from '@contract/time-requests';
import { withdrawIf } from '@/features/decisions/withdrawal';
import type { TimeRequest } from '@/lib/api/types';
import { useLiveCache } from '@/lib/live/hooks';
import { seenIn, useWrites } from '@/lib/live/writes';
import { useStudio } from '@/lib/studio';
import { toast, toastError } from '@/lib/toasts';
import { confirm } from '@/ui/Confirmation';
import type { Verdict } from '../decisions/DecisionButtons';
import { useDatesOf } from './ranges';
import { formatTotal, formatWithWeekday } from './request-words';

export const UPDATED = t('Update time request successfully!');

export interface RequestActions {
  decide: (requests: TimeRequest[], verdict: Verdict) => Promise<void>;
  /** These two ask for confirmation, and show the result in a toast. */
  remove: (requests: TimeRequest[], onDone?: () => void) => void;
  cancelAfternoon: (request: TimeRequest) => void;
}

export function useRequestActions(): RequestActions {
  const cache = useLiveCache();
  const { me } = useStudio();
  const datesOf = useDatesOf();
  const { api, update } = useWrites('time-request', '/v1/time-requests');

  const removeAll = async (requests: TimeRequest[]): Promise<void> => {
    const keepAnswers = cache.expectAnswer();
    const items = requests.map(({ id }) => ({ id }));
    await api.post('/v1/time-requests/bulk-delete', { body: { items } });
    keepAnswers(
      requests.map((request) => ({
        kind: 'time-request',
        id: request.id,
        op: 'delete',
        data: { ...request, version: request.version + 1 },
      })),
    );
  };

  const remove = (requests: TimeRequest[], onDone?: () => void): void => {
    const [first] = requests;
    if (!first) return;
    const { member, type } = first;
    const agreement = confirm({
      title:
        member.id === me.id
          ? t('Delete your time request?')
          : t("Delete {name}'s time request?", { name: member.name }),
      message: `${textOf(REQUEST_TYPE_LABELS[type])}: ${datesOf(requests)} · ${formatTotal(requests)}`,
      yes: t('Delete'),
      no: t('No, keep it'),
      isDanger: true,
    });
    withdrawIf(agreement, {
      remove: () => removeAll(requests),
      success: t('Delete time request successfully!'),
      onDone,
    });
  };

  const confirmAndCancel = async (request: TimeRequest): Promise<void> => {
    const isAgreed = await confirm({
      title: t('Are you sure to cancel WFH Afternoon'),
      message: t('The morning of {day} stays as WFH.', { day: formatWithWeekday(request.date) }),
      yes: t('Cancel the afternoon'),
      no: t('No, keep it'),
    });
    if (!isAgreed) return;
    const patch = { time_range: 'MORNING' } as const;
    const body = { ...patch, expected: seenIn(request, patch) };
    await update(request, body, patch);
    toast(UPDATED);
  };

  return {
    remove,
    cancelAfternoon: (request) => void confirmAndCancel(request).catch(toastError),
    decide: async (requests, verdict) => {
      const keepAnswers = cache.expectAnswer();
      const items = requests.map(({ id, version }) => ({ id, ...verdict, expected: { version } }));
      const saved = await api.put('/v1/time-requests/bulk-update', { body: { items } });
      keepAnswers(
        saved.map((data, index) => ({
          kind: 'time-request',
          id: data.id,
          op: 'upsert',
          data,
          was: requests[index],
        })),
      );
      toast(UPDATED);
    },
  };
}
