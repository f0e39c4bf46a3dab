import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Day, dayIn, formatInstant } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import { toHundredths } from '@contract/numbers';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { useForm } from '@/lib/forms/use-form';
import { useLiveCache } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { ProjectName } from '@/ui/Avatar';
import { Button } from '@/ui/Button';
import { FormModal } from '@/ui/Modal';
import { Notice } from '@/ui/States';
import { DateField } from '@/ui/fields/DateField';
import { TextAreaField } from '@/ui/fields/TextField';
import { HOURS_REQUIRED, HoursField } from './EntryModal';
import { WorkName } from './sheet-words';
import { useTimer } from './use-timer';

const HOUR_MS = 3_600_000;

interface Values {
  hours: number | null;
  date: Day;
  note: string | null;
}

/** For a timer that needs a correction or a note, or that is to be dropped. */
export function StopTimerModal({
  timer,
  onClose,
}: {
  timer: Schemas['Timer'];
  onClose: () => void;
}): ReactNode {
  const cache = useLiveCache();
  const { stop } = useTimer();
  const { time_zone } = useStudio().settings;
  const [ran] = useState(() => toHundredths((Date.now() - Date.parse(timer.started_at)) / HOUR_MS));
  const isForgotten = ran > LIMITS.timerHours;
  const form = useForm<Values>({
    record: {
      hours: isForgotten ? null : ran || null,
      date: dayIn(time_zone, new Date(timer.started_at)),
      note: null,
    },
    validate: ({ hours }) => ({ hours: !hours && HOURS_REQUIRED }),
    // What is left alone is the server's to work out, up to the moment of stopping.
    submit: ({ changes }) =>
      stop(timer, { ...changes, hours: changes.hours ?? undefined }).then(onClose),
  });
  const discard = async (): Promise<void> => {
    await cache.api.delete('/v1/timers/{id}', { id: timer.id });
    toast(t('The timer has been discarded.'));
    await cache.readAgain('timer');
  };
  return (
    <FormModal
      title={t('Stop the timer')}
      confirmLabel={t('Stop and log')}
      form={form}
      onClose={onClose}
    >
      <div className="one-column">
        <div className="row">
          {timer.project && <ProjectName project={timer.project} />}
          {timer.record && <WorkName {...timer} />}
        </div>
        <p className="muted small">
          {t('Running since {time}', { time: formatInstant(timer.started_at, time_zone) })}
        </p>
      </div>
      {isForgotten && (
        <Notice tone="warning">
          {t('It has run for {hours}. Type how long you worked.', { hours: formatHours(ran) })}
        </Notice>
      )}
      <div className="field-pair">
        <HoursField {...form.field('hours')} />
        <DateField label={t('Date')} {...form.field('date')} />
      </div>
      <TextAreaField label={t('Note')} maxLength={LIMITS.reason} {...form.field('note')} />
      <div>
        <Button variant="ghost" icon={Trash2} action={discard}>
          {t('Discard the timer')}
        </Button>
      </div>
    </FormModal>
  );
}
