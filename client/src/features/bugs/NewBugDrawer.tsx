import type { ReactNode } from 'react';
import { BUG_DEFAULTS } from '@contract/bugs';
import { t } from '@contract/message-text';
import { useForm } from '@/lib/forms/use-form';
import { useLive } from '@/lib/live/hooks';
import type { NewDrawerProps } from '@/lib/registry/feature';
import { useStudio } from '@/lib/studio';
import { Drawer } from '@/ui/Drawer';
import { TitleField } from '@/ui/fields/TextField';
import { useProject } from '../projects/project-context';
import { useDraftScope } from '../projects/ProjectChoice';
import { useCreatedToast } from '../records/use-created-toast';
import { useBugActions } from './bug-actions';
import { type BugValues, validateBug } from './bug-values';
import { BugProperties, BugReport } from './BugFields';
import { featuresQuery } from './queries';
import './Bugs.css';

export default function NewBugDrawer({ parentIds, onClose }: NewDrawerProps): ReactNode {
  const { project, canWork } = useProject();
  const { today } = useStudio();
  const bugs = useBugActions();
  const toastCreated = useCreatedToast('bug', t('Bug has been created'));
  const general = useLive(featuresQuery(project.id)).data?.data.find(
    ({ is_general }) => is_general,
  );

  const form = useForm<BugValues>({
    draftKey: `new-bug:${useDraftScope()}`,
    record: {
      ...BUG_DEFAULTS,
      title: '',
      description: null,
      expected_result: null,
      record_link: null,
      tag_ids: [],
      image_links: [],
      video_links: [],
      feature_id: (!canWork && general?.id) || null,
      member_id: null,
      week_goal_id: parentIds.goal ?? null,
      deadline: today,
    },
    validate: validateBug,
    submit: async ({ values, changes, idempotencyKey }) => {
      // An untouched deadline is not sent: the server refuses a Client's that differs from its own today.
      const bug = await bugs.create(
        {
          ...values,
          feature_id: values.feature_id ?? '',
          estimate_hour: values.estimate_hour ?? 0,
          deadline: changes.deadline,
          release_item_id: canWork ? parentIds['release-item'] : undefined,
        },
        idempotencyKey,
      );
      toastCreated(bug);
      onClose();
    },
  });

  return (
    <Drawer
      label={t('New bug')}
      createLabel={t('Create')}
      form={form}
      onClose={onClose}
      title={<TitleField label={t('Bug title')} hasFocus {...form.field('title')} />}
      properties={<BugProperties form={form} />}
    >
      <div className="stack" data-report-first={canWork ? undefined : ''}>
        <BugReport form={form} />
      </div>
    </Drawer>
  );
}
