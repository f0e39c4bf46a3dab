import { byId, dataOf } from '@/lib/api/client';
import type { TimeRequest } from '@/lib/api/types';
import { useLiveCache } from '@/lib/live/hooks';
import { seenIn, useWrites } from '@/lib/live/writes';
import { toast, toastError } from '@/lib/toasts';
import { confirm } from '@/ui/Confirmation';
import type { Verdict } from '../decisions/DecisionButtons';
import { briefOf, formatWeekday } from './request-words';

export const UPDATED = 'Update time request successfully!';

export interface RequestActions {
  decide: (requests: TimeRequest[], verdict: Verdict) => Promise<void>;
  /** These two ask first, and say how it went. */
  remove: (request: TimeRequest, onAgreed?: () => void) => void;
  cancelAfternoon: (request: TimeRequest) => void;
}

export function useRequestActions(): RequestActions {
  const cache = useLiveCache();
  const { api, update, remove } = useWrites<TimeRequest>('time-request');

  const confirmAndRemove = async (request: TimeRequest, onAgreed?: () => void): Promise<void> => {
    const isAgreed = await confirm({
      title: 'Delete your time request?',
      message: `${request.member.name}: ${briefOf(request)}, ${formatWeekday(request.date)}`,
      yes: 'Delete',
      no: 'No, keep it',
      isDanger: true,
    });
    if (!isAgreed) return;
    onAgreed?.();
    await remove(request, () => api.DELETE('/v1/time-requests/{id}', byId(request.id)));
    toast('Delete time request successfully!');
  };

  const confirmAndCancel = async (request: TimeRequest): Promise<void> => {
    const isAgreed = await confirm({
      title: 'Are you sure to cancel WFH Afternoon',
      message: `The morning of ${formatWeekday(request.date)} stays as WFH.`,
      yes: 'Cancel the afternoon',
      no: 'No, keep it',
    });
    if (!isAgreed) return;
    const patch = { time_range: 'MORNING' } as const;
    const body = { ...patch, expected: seenIn(request, patch) };
    await update(request, patch, () =>
      api.PUT('/v1/time-requests/{id}', { ...byId(request.id), body }),
    );
    toast(UPDATED);
  };

  return {
    remove: (request, onAgreed) => void confirmAndRemove(request, onAgreed).catch(toastError),
    cancelAfternoon: (request) => void confirmAndCancel(request).catch(toastError),
    decide: async (requests, verdict) => {
      const keepAnswers = cache.expectAnswer();
      const items = requests.map(({ id, version }) => ({ id, ...verdict, expected: { version } }));
      const saved = await dataOf(api.PUT('/v1/time-requests/bulk-update', { body: { items } }));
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
