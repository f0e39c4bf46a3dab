import { LIMITS } from '@contract/limits';
import { DEFAULT_PRIORITY } from '@contract/priority';
import type { ReactNode } from 'react';
import { idempotent } from '@/lib/api/client';
import type { Blocker } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useWrites } from '@/lib/live/writes';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { Drawer } from '@/ui/Drawer';
import { TitleField } from '@/ui/fields/TextField';
import { RichTextField } from '@/ui/rich-text/RichTextField';
import { Tabs } from '@/ui/Tabs';
import { useProject } from '../projects/project-context';
import { useDraftPlace } from '../projects/ProjectChoice';
import {
  BlockerProperties,
  blockerTabsOf,
  type BlockerValues,
  validateBlocker,
} from './BlockerForm';

export function NewBlockerDrawer({
  goalId = null,
  onClose,
}: {
  goalId?: string | null;
  onClose: () => void;
}): ReactNode {
  const { project } = useProject();
  const { today } = useStudio();
  const { api, create } = useWrites<Blocker>('blocker');

  const form = useForm<BlockerValues>({
    draftKey: `new-blocker:${useDraftPlace()}`,
    record: {
      name: '',
      description: null,
      status: '10CREATED',
      priority: DEFAULT_PRIORITY,
      expected_solve_date: today,
      week_goal_id: goalId,
    },
    validate: validateBlocker,
    submit: async ({ values: { status: _status, ...values }, idempotencyKey: key }) => {
      const body = { ...values, description: values.description ?? '', project_id: project.id };
      await create(key, () => api.POST('/v1/blockers', { body, ...idempotent(key) }));
      toast('Create blocker successfully!');
      onClose();
    },
  });

  return (
    <Drawer
      label="Create blocker"
      createLabel="Create"
      form={form}
      onClose={onClose}
      title={
        <TitleField label="Blocker name" hasFocus maxLength={LIMITS.name} {...form.field('name')} />
      }
      properties={<BlockerProperties form={form} />}
    >
      <Tabs label="Blocker" tabs={blockerTabsOf()} value="information" onChange={() => undefined} />
      <RichTextField label="Description" {...form.field('description')} />
    </Drawer>
  );
}
