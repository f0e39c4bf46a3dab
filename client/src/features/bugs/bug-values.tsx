import {
  BUG_MESSAGES,
  BUG_SEVERITY_LABELS,
  BUG_STATUS_LABELS,
  TASK_PRIORITY_OF,
} from '@contract/bugs';
import { formatDay } from '@contract/dates';
import { fileIdOf } from '@contract/files';
import { t, textOf } from '@contract/message-text';
import { PRIORITY_LABELS } from '@contract/priority';
import { webAddressOf } from '@contract/text';
import type { Bug, Project } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import type { FormErrors } from '@/lib/forms/use-form';
import type { FieldViews } from '@/ui/ConflictDialog';
import { MediaField } from '@/ui/files/MediaField';
import { RichTextView } from '@/ui/rich-text/RichTextView';
import { workerNameIn } from '../projects/project-values';
import { GoalName } from '../week-goals/GoalName';
import { FeatureName } from './FeatureSelect';
import { TagNames } from '../tags/TagsField';

export type BugValues = Pick<
  Bug,
  | 'title'
  | 'description'
  | 'expected_result'
  | 'record_link'
  | 'image_links'
  | 'video_links'
  | 'status'
  | 'severity'
  | 'priority'
  | 'member_id'
  | 'week_goal_id'
  | 'deadline'
  | 'tag_ids'
> & {
  feature_id: string | null;
  estimate_hour: number | null;
};

export function validateBug({
  title,
  feature_id,
  record_link,
  estimate_hour,
}: BugValues): FormErrors<BugValues> {
  const link = record_link?.trim();
  return {
    title: !title.trim() && BUG_MESSAGES.titleRequired,
    feature_id: !feature_id && BUG_MESSAGES.featureRequired,
    record_link:
      !!link && !(webAddressOf(link) ?? fileIdOf(link)) && BUG_MESSAGES.recordLinkInvalid,
    estimate_hour: (estimate_hour === null || estimate_hour < 0) && BUG_MESSAGES.estimateRequired,
  };
}

export function bugFieldViews(project: Project): FieldViews<BugValues> {
  return {
    title: [t('Title')],
    description: [t('Description'), (description) => <RichTextView value={description} />],
    expected_result: [t('Expected result')],
    record_link: [t('Record link')],
    image_links: [
      t('Screenshots'),
      (links) => (
        <MediaField kind="ANY_IMAGE" isReadOnly value={links} onChange={() => undefined} />
      ),
    ],
    video_links: [
      t('Videos'),
      (links) => t('{count, plural, one {# video} other {# videos}}', { count: links.length }),
    ],
    status: [t('Status'), (status) => textOf(BUG_STATUS_LABELS[status])],
    severity: [t('Severity'), (severity) => textOf(BUG_SEVERITY_LABELS[severity])],
    priority: [t('Priority'), (priority) => textOf(PRIORITY_LABELS[TASK_PRIORITY_OF[priority]])],
    member_id: [t('Assignee'), (id) => id && workerNameIn(project, id)],
    feature_id: [t('Feature'), (id) => id && <FeatureName id={id} />],
    week_goal_id: [t('Goal'), (id) => id && <GoalName id={id} />],
    tag_ids: [t('Tags'), (ids) => <TagNames ids={ids} />],
    deadline: [t('Deadline'), formatDay],
    estimate_hour: [t('Estimation'), (hours) => formatHours(hours ?? 0)],
  };
}
