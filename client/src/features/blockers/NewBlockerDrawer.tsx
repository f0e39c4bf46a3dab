import { DEFAULT_PRIORITY } from '@contract/priority';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { useForm } from '@/lib/forms/use-form';
import { useWrites } from '@/lib/live/writes';
import type { NewDrawerProps } from '@/lib/registry/feature';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { Drawer } from '@/ui/Drawer';
import { TitleField } from '@/ui/fields/TextField';
import { RichTextField } from '@/ui/rich-text/RichTextField';
import { Tabs } from '@/ui/Tabs';
import { useProject } from '../projects/project-context';
import { useDraftScope } from '../projects/ProjectChoice';
import {
  BlockerProperties,
  blockerTabsOf,
  type BlockerValues,
  validateBlocker,
} from './BlockerForm';

export default function NewBlockerDrawer({ parentIds, onClose }: NewDrawerProps): ReactNode {
  const { project } = useProject();
  const { today } = useStudio();
  const { create } = useWrites('blocker', '/v1/blockers');

  const form = useForm<BlockerValues>({
    draftKey: `new-blocker:${useDraftScope()}`,
    record: {
      name: '',
      description: null,
      status: '10CREATED',
      priority: DEFAULT_PRIORITY,
      expected_solve_date: today,
      week_goal_id: parentIds.goal ?? null,
    },
    validate: validateBlocker,
    submit: async ({ values: { status: _status, ...values }, idempotencyKey: key }) => {
      const body = { ...values, description: values.description ?? '', project_id: project.id };
      await create(key, body);
      toast(t('Create blocker successfully!'));
      onClose();
    },
  });

  return (
    <Drawer
      label={t('Create blocker')}
      createLabel={t('Create')}
      form={form}
      onClose={onClose}
      title={<TitleField label={t('Blocker name')} hasFocus {...form.field('name')} />}
      properties={<BlockerProperties form={form} />}
    >
      <Tabs
        label={t('Blocker')}
        tabs={blockerTabsOf()}
        value="information"
        onChange={() => undefined}
      />
      <RichTextField label={t('Description')} {...form.field('description')} />
    </Drawer>
  );
}
