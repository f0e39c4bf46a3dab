import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Day, formatDay, shiftDay, shiftWeek, weekOf } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import { msg } from '@contract/messages';
import { weekAfterEnd } from '@contract/planning';
import type { ProjectType } from '@contract/projects';
import { useProject } from '@/features/projects/project-context';
import { TYPE_LABELS, TYPE_OPTIONS } from '@/features/projects/project-labels';
import { weekTitle } from '@/features/weeks/week-options';
import { ApiFailure } from '@/lib/api/client';
import { useForm } from '@/lib/forms/use-form';
import { useApi, useLive } from '@/lib/live/hooks';
import { toast } from '@/lib/toasts';
import { Button, IconButton } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { confirmDeletion } from '@/ui/Confirmation';
import { SelectField } from '@/ui/fields/SelectField';
import { NumberField, TextField } from '@/ui/fields/TextField';
import { FormModal } from '@/ui/Modal';
import { Loaded, Skeleton } from '@/ui/States';
import { budgetQuery, type BudgetWeek } from './queries';

interface Values {
  duration: number | null;
  project_type: ProjectType;
  reason: string;
}

function ExtendModal({ start, onClose }: { start: Day; onClose: () => void }): ReactNode {
  const { project } = useProject();
  const api = useApi();
  const form = useForm<Values>({
    record: { duration: 1, project_type: project.type, reason: '' },
    validate: ({ reason }) => ({ reason: !reason.trim() && t('Reason is required') }),
    submit: async ({ values, idempotencyKey }) => {
      const body = {
        ...values,
        duration: values.duration ?? 0,
        project_id: project.id,
        start_date: start,
      };
      await api.post('/v1/projects/create-extended-week', { body, key: idempotencyKey });
      toast(t('{name} has been extended.', { name: project.name }));
      onClose();
    },
  });
  return (
    <FormModal
      title={t('Extend from {day}', { day: formatDay(start) })}
      confirmLabel={t('Extend')}
      form={form}
      onClose={onClose}
    >
      <NumberField label={t('Weeks')} data-autofocus {...form.field('duration')} />
      <SelectField
        label={t('Type')}
        hint={t('Internal weeks use no credits')}
        options={TYPE_OPTIONS}
        {...form.field('project_type')}
      />
      <TextField label={t('Reason')} maxLength={LIMITS.reason} {...form.field('reason')} />
    </FormModal>
  );
}

export function ExtendedWeeks(): ReactNode {
  const { project, canWork } = useProject();
  const api = useApi();
  const [isExtending, setIsExtending] = useState(false);
  const end = project.duration && weekAfterEnd(project.start_date, project.duration);

  const drop = async (week_time_id: Day): Promise<void> => {
    if (!(await confirmDeletion(msg('week'), t('The project will end a week sooner.')))) return;
    await api
      .delete('/v1/projects/delete-extended-week', {
        body: { project_id: project.id, week_time_id },
      })
      .catch((error: unknown) =>
        toast(
          error instanceof ApiFailure && !error.isTransient
            ? error.message
            : t('Cannot delete week. Something went wrong.'),
          'error',
        ),
      );
  };

  const rowsOf = (weeks: BudgetWeek[]): ReactNode[] =>
    weeks.flatMap(({ week_time_id: week, extension }) =>
      extension ? (
        <li key={week} className="row">
          <strong>{weekTitle(project, week)}</strong>
          <span className="muted">{weekOf(week).label}</span>
          <Chip>{TYPE_LABELS[extension.project_type]}</Chip>
          <span className="truncate" title={extension.reason}>
            {extension.reason}
          </span>
          {canWork && shiftWeek(week, 1) === end && (
            <span className="push-right">
              <IconButton
                icon={Trash2}
                label={t('Delete this week')}
                onClick={() => void drop(week)}
              />
            </span>
          )}
        </li>
      ) : (
        []
      ),
    );

  return (
    <section className="panel">
      <h2>{t('Extended weeks')}</h2>
      <p className="muted">
        {end
          ? t("The project's last week ends on {day}.", { day: formatDay(shiftDay(end, -1)) })
          : t('The project has no duration, so no end to extend.')}
      </p>
      <Loaded from={useLive(budgetQuery(project.id))} skeleton={<Skeleton rows={1} height={20} />}>
        {({ data }) => <ul className="extended-weeks">{rowsOf(data)}</ul>}
      </Loaded>
      {canWork && !!end && (
        <div>
          <Button icon={Plus} onClick={() => setIsExtending(true)}>
            {t('Extend')}
          </Button>
        </div>
      )}
      {isExtending && !!end && <ExtendModal start={end} onClose={() => setIsExtending(false)} />}
    </section>
  );
}
