import type { ReactNode } from 'react';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import { isClient } from '@contract/people';
import { TASK_MESSAGES } from '@contract/tasks';
import { useForm } from '@/lib/forms/use-form';
import { useLiveCache, useLive } from '@/lib/live/hooks';
import { onlyIf } from '@/lib/live/live-query';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { SelectField, clearable } from '@/ui/fields/SelectField';
import { TextField } from '@/ui/fields/TextField';
import { FormModal } from '@/ui/Modal';
import { named } from '@/ui/Picker';
import { workedProjectsQuery } from '../projects/queries';
import type { View, WorkListing } from './queries';

interface ViewModalProps {
  /** Without it, the list is saved as a new view. */
  view?: View;
  listing: WorkListing;
  onSaved: (view: View) => void;
  onClose: () => void;
}

export function ViewModal({ view, listing, onSaved, onClose }: ViewModalProps): ReactNode {
  const { me } = useStudio();
  const cache = useLiveCache();
  const projects = useLive(onlyIf(!isClient(me), workedProjectsQuery())).data?.data ?? [];
  const form = useForm<Pick<View, 'name' | 'project_id'>>({
    record: view ?? { name: '', project_id: null },
    validate: ({ name }) => ({ name: !name.trim() && TASK_MESSAGES.nameRequired }),
    submit: async ({ values, changes, expected, idempotencyKey: key }) => {
      const saved = await (view
        ? cache.api.put('/v1/views/{id}', { id: view.id, body: { ...changes, expected } })
        : cache.api.post('/v1/views', { body: { ...values, query: listing }, key }));
      await cache.readAgain('view');
      toast(t('The view has been saved.'));
      onClose();
      onSaved(saved);
    },
  });
  const isAuthor = !view || view.creator.id === me.id;
  return (
    <FormModal
      title={view ? t('Edit the view') : t('Save as a view')}
      confirmLabel={t('Save')}
      form={form}
      onClose={onClose}
    >
      <TextField label={t('Name')} data-autofocus maxLength={LIMITS.name} {...form.field('name')} />
      {!isClient(me) && isAuthor && (
        <SelectField
          label={t('Share with')}
          placeholder={t('Only me')}
          hint={t(
            "The project's team gets the view. Each sees in it only the work that they may see.",
          )}
          options={named(
            view?.project && !projects.some(({ id }) => id === view.project_id)
              ? [view.project, ...projects]
              : projects,
          )}
          {...clearable(form.field('project_id'))}
        />
      )}
    </FormModal>
  );
}
