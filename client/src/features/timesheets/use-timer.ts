import { t, textOf } from '@contract/message-text';
import { OTHER_WORK } from '@contract/planning';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { useLive, useLiveCache } from '@/lib/live/hooks';
import { toast } from '@/lib/toasts';
import { hoursIn } from './sheet-words';
import { timersQuery } from './timer-query';

type Timer = Schemas['Timer'];

interface TimerActions {
  running?: Timer;
  start: (work: Schemas['WorkedOn']) => Promise<void>;
  stop: (timer: Timer, body?: Schemas['StopTimer']) => Promise<void>;
}

export const nameOfTimer = ({ record, project }: Timer): string =>
  record?.prefix_code ?? project?.name ?? textOf(OTHER_WORK);

export function useTimer(): TimerActions {
  const cache = useLiveCache();
  const [running] = useLive(timersQuery).data ?? [];
  const readAgain = (): Promise<unknown> =>
    Promise.all([cache.readAgain('timer'), cache.readAgain('time-entry')]);
  return {
    running,
    start: async (body) => {
      await cache.api.post('/v1/timers', { body });
      if (running)
        toast(
          t('Your timer on {name} has been stopped, and its time logged.', {
            name: nameOfTimer(running),
          }),
        );
      await readAgain();
    },
    stop: async ({ id, project }, body = {}) => {
      const hours = hoursIn(await cache.api.post('/v1/timers/{id}/stop', { id, body }));
      if (!project) toast(t("The timer has been stopped. Its time goes to the project's leads."));
      else
        toast(
          hours > 0
            ? t('{hours} logged.', { hours: formatHours(hours) })
            : t('The timer ran for only a moment, so nothing was logged.'),
        );
      await readAgain();
    },
  };
}
