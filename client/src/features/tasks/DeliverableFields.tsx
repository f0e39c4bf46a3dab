import {
  DELIVERABLE_STATUS_LABELS,
  type DeliverableStatus,
  REOPENED_LABEL,
} from '@contract/deliverables';
import { isClient } from '@contract/people';
import type { ReactNode } from 'react';
import { t, textOf } from '@contract/message-text';
import type { Task } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import type { Form } from '@/lib/forms/use-form';
import { useStudio } from '@/lib/studio';
import { Chip } from '@/ui/Chip';
import { CheckField } from '@/ui/fields/CheckField';
import { Fact } from '@/ui/fields/Field';
import { leaveForm } from '@/ui/form-guard';
import { useProject } from '../projects/project-context';
import type { TaskValues } from './task-values';
import { DELIVERABLE_TONES } from './deliverable-tones';

interface StatusChipProps {
  status: DeliverableStatus;
  isTaskOpen: boolean;
}

export function DeliverableStatusChip({ status, isTaskOpen }: StatusChipProps): ReactNode {
  const isForMe = isClient(useStudio().me) && status === 'SHARED';
  const { project } = useProject();
  if (status === 'SHARED' && !project.has_client)
    return <Chip tone="warning">{t('No client to ask')}</Chip>;
  if (status === 'ACCEPTED' && isTaskOpen)
    return <Chip tone="warning">{textOf(REOPENED_LABEL)}</Chip>;
  return (
    <Chip tone={DELIVERABLE_TONES[status]}>
      {isForMe ? t('Waiting for you') : textOf(DELIVERABLE_STATUS_LABELS[status])}
    </Chip>
  );
}

interface DeliverableFieldsProps {
  form: Form<TaskValues>;
  task?: Task;
}

export function DeliverableFields({ form, task }: DeliverableFieldsProps): ReactNode {
  const drawers = useDrawers();
  const { id, status, name } = task?.deliverable ?? {};
  return (
    <>
      <CheckField
        label={t('Deliverable')}
        words={form.values.is_deliverable ? (name ?? t('Asked for')) : t('None')}
        {...form.field('is_deliverable')}
      />
      {id && status && (
        <Fact label={t('Handed in')}>
          <button
            type="button"
            className="parent-link"
            title={t('Open the deliverable')}
            onClick={() => void leaveForm(form, () => drawers.openNested('deliverable', id))}
          >
            <DeliverableStatusChip status={status} isTaskOpen={task?.status !== 'COMPLETED'} />
          </button>
        </Fact>
      )}
    </>
  );
}
