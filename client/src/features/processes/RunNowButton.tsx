import { Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Day } from '@contract/dates';
import { t } from '@contract/message-text';
import { whatIsMissing } from '@contract/processes';
import { useApi } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { useBusy } from '@/lib/use-busy';
import { Button } from '@/ui/Button';
import type { Process } from './queries';

interface RunNowProps {
  process: Process;
  isDirty: boolean;
  onRan: () => void;
}

/** Shown only for a process that can run. */
export function RunNowButton({ process, isDirty, onRan }: RunNowProps): ReactNode {
  const api = useApi();
  const { today } = useStudio();
  const busy = useBusy();
  // Stays busy until the process is refetched, since another click before that would be refused.
  const [ranOn, setRanOn] = useState<Day>();
  const hasRunToday = process.previous_run_date === today || ranOn === today;
  if (process.is_resting || Object.keys(whatIsMissing(process)).length > 0) return null;

  const runNow = async (): Promise<void> => {
    const run = await api.post('/v1/working-processes/{id}/run', { id: process.id });
    setRanOn(run.date);
    toast(
      t('{name} has made {count, plural, one {# task} other {# tasks}}.', {
        name: process.name,
        count: run.total_tasks,
      }),
    );
    onRan();
  };

  return (
    <Button
      icon={Play}
      disabled={hasRunToday || busy.isBusy || isDirty}
      title={isDirty ? t('Save your changes first') : undefined}
      onClick={() => busy.run(runNow)}
    >
      {hasRunToday ? t('Ran today') : t('Run now')}
    </Button>
  );
}
