import { Link2, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { quantityOf } from '@contract/numbers';
import { processPath, whatIsMissing } from '@contract/processes';
import { MoreActions, RemoveItem } from '@/features/records/RecordParts';
import { byId, dataOf } from '@/lib/api/client';
import { copyLink } from '@/lib/clipboard';
import type { FormStatus } from '@/lib/forms/use-form';
import { useWrites } from '@/lib/live/writes';
import { useStudio } from '@/lib/studio';
import { toast, toastError } from '@/lib/toasts';
import { Button, IconButton } from '@/ui/Button';
import { nameOf } from './process-values';
import type { Process } from './queries';

interface ProcessActionsProps {
  process: Process;
  form: FormStatus;
  isReadOnly: boolean;
  onRan: () => void;
  onClose: () => void;
}

export function ProcessActions({
  process,
  form,
  isReadOnly,
  onRan,
  onClose,
}: ProcessActionsProps): ReactNode {
  const { api, remove } = useWrites<Process>('process');
  const { today } = useStudio();
  const [isRunning, setIsRunning] = useState(false);
  const canRun =
    !isReadOnly && !process.is_resting && Object.keys(whatIsMissing(process)).length === 0;
  const hasRunToday = process.previous_run_date === today;

  const runNow = async (): Promise<void> => {
    const run = await dataOf(api.POST('/v1/working-processes/{id}/run', byId(process.id)));
    toast(`${process.name} has made ${quantityOf(run.total_tasks, 'task')}.`);
    onRan();
  };

  return (
    <>
      {canRun && (
        <Button
          icon={Play}
          disabled={hasRunToday || isRunning || form.isDirty}
          title={form.isDirty ? 'Save your changes first' : undefined}
          onClick={() => {
            setIsRunning(true);
            void runNow()
              .catch(toastError)
              .finally(() => setIsRunning(false));
          }}
        >
          {hasRunToday ? 'Ran today' : 'Run now'}
        </Button>
      )}
      <IconButton
        icon={Link2}
        label="Copy link"
        onClick={() => void copyLink(processPath(process), 'process')}
      />
      {!isReadOnly && (
        <MoreActions>
          <RemoveItem
            what="working process"
            name={nameOf(process)}
            form={form}
            onLeave={onClose}
            remove={() =>
              remove(process, () => api.DELETE('/v1/working-processes/{id}', byId(process.id)))
            }
          />
        </MoreActions>
      )}
    </>
  );
}
