import { type ReactNode, useContext } from 'react';
import { formatDay } from '@contract/dates';
import { t } from '@contract/message-text';
import { RELEASE_MESSAGES } from '@contract/releases';
import { TASK_MESSAGES } from '@contract/tasks';
import { ProjectContext } from '@/features/projects/project-context';
import type { Project, Release } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useWrites } from '@/lib/live/writes';
import { toast } from '@/lib/toasts';
import { ConflictDialog, type FieldViews } from '@/ui/ConflictDialog';
import { DateField } from '@/ui/fields/DateField';
import { clearable, SelectField } from '@/ui/fields/SelectField';
import { NameField } from '@/ui/fields/TextField';
import { FormModal } from '@/ui/Modal';
import { named } from '@/ui/Picker';
import { RELEASE_TOASTS } from './release-labels';

type Values = Pick<Release, 'name' | 'target_date'> & { project_id: string | null };

const FIELD_VIEWS: FieldViews<Values> = {
  name: [t('Name')],
  target_date: [t('Target date'), (day) => day && formatDay(day)],
};

interface ReleaseModalProps {
  /** Absent for a new one. */
  release?: Release;
  /** Where a new one can go. If there are several, the form asks. */
  projects?: Project[];
  onSaved?: (release: Release) => void;
  onClose: () => void;
}

export function ReleaseModal({
  release,
  projects = [],
  onSaved,
  onClose,
}: ReleaseModalProps): ReactNode {
  const { create, update } = useWrites('release', '/v1/releases');
  const isInProject = !!useContext(ProjectContext);
  const onlyProject = projects.length === 1 ? projects[0] : undefined;

  const form = useForm<Values>({
    record: release ?? { name: '', target_date: null, project_id: onlyProject?.id ?? null },
    validate: ({ name, project_id }) => ({
      project_id: !project_id && TASK_MESSAGES.projectRequired,
      name: !name.trim() && RELEASE_MESSAGES.nameRequired,
    }),
    submit: async ({ values, changes: { name, target_date }, expected, idempotencyKey: key }) => {
      const saved = await (release
        ? update(release, { name, target_date, expected })
        : create(key, { ...values, project_id: values.project_id ?? '' }));
      toast(release ? RELEASE_TOASTS.updated : RELEASE_TOASTS.created);
      onClose();
      onSaved?.(saved);
    },
  });

  return (
    <FormModal
      title={release ? t('Edit release') : t('New release')}
      confirmLabel={release ? t('Save') : t('Create')}
      form={form}
      onClose={onClose}
    >
      <NameField data-autofocus {...form.field('name')} />
      {!isInProject && (
        <SelectField
          label={t('Project')}
          placeholder={t('Choose a project')}
          options={named(projects)}
          {...form.field('project_id')}
        />
      )}
      <DateField label={t('Target date')} {...clearable(form.field('target_date'))} />
      <ConflictDialog form={form} views={FIELD_VIEWS} />
    </FormModal>
  );
}
