import type { ReactNode } from 'react';
import { managementGoalPath } from '@contract/management-goals';
import { t } from '@contract/message-text';
import { msg } from '@contract/messages';
import { HistoryButton } from '../history/HistoryButton';
import { NamedRecordDrawer } from '@/features/records/NamedRecordDrawer';
import { useDrawerTab } from '@/features/records/use-drawer-tab';
import { type Form, useForm } from '@/lib/forms/use-form';
import { useWrites } from '@/lib/live/writes';
import { mergeRichText } from '@/lib/merge/merge-text';
import { CREATE } from '@/lib/paths';
import { toast } from '@/lib/toasts';
import { LiveRecordDrawer } from '@/ui/LoadingDrawer';
import { RichTextField } from '@/ui/rich-text/RichTextField';
import { Tabs } from '@/ui/Tabs';
import { GoalProgress } from './GoalProgress';
import {
  type ManagementGoalValues,
  managementGoalViews,
  validateManagementGoal,
} from './management-goal-values';
import { ManagementGoalProperties, useGoalChoices } from './ManagementGoalProperties';
import { type ManagementGoal, managementGoalQuery } from './queries';
import { FollowMenu } from '../follows/FollowMenu';

interface OpenGoalProps {
  /** Absent for a new one. */
  goal?: ManagementGoal;
  isGone?: boolean;
  onClose: () => void;
}

const BLANK: ManagementGoalValues = {
  name: '',
  description: null,
  status: 'OPEN',
  impact_type: null,
  impact_entity_id: null,
  assignee_id: null,
  due_date: null,
};

function useGoalForm({ goal, onClose }: OpenGoalProps): Form<ManagementGoalValues> {
  const { create, update } = useWrites('management-goal', '/v1/goals');
  return useForm<ManagementGoalValues>({
    record: goal ?? BLANK,
    draftKey: `management-goal:${goal?.id ?? 'new'}`,
    isLocked: !!goal && !goal.can_manage,
    merge: { description: mergeRichText },
    validate: validateManagementGoal,
    submit: async ({ values, changes, expected, idempotencyKey: key }) => {
      if (goal) {
        const body = {
          ...changes,
          impact_type: changes.impact_type ?? undefined,
          due_date: changes.due_date ?? undefined,
          expected,
        };
        const saved = await update(goal, body);
        toast(t('Goal has been updated successfully'));
        return saved;
      }
      const { impact_type, due_date } = values;
      if (!impact_type || !due_date) return;
      const body = { ...values, impact_type, due_date };
      await create(key, body);
      toast(t('Goal has been created successfully'));
      onClose();
    },
  });
}

function OpenGoal(props: OpenGoalProps): ReactNode {
  const { goal, isGone, onClose } = props;
  const { remove } = useWrites('management-goal', '/v1/goals');
  const form = useGoalForm(props);
  const choices = useGoalChoices(goal);
  const [tab, setTab] = useDrawerTab(['description', 'progress']);
  const isReadOnly = !!goal && (!!isGone || !goal.can_manage);
  const showsProgress = !!goal && !isGone && tab === 'progress' && !form.field('description').error;

  return (
    <NamedRecordDrawer
      noun={msg('goal')}
      nameLabel={t('Goal name')}
      form={form}
      views={managementGoalViews([...choices.PROJECT, ...choices.TEAM, ...choices.people])}
      saved={
        goal && {
          name: goal.name,
          path: managementGoalPath(goal.id),
          along:
            goal.total_logs > 0 &&
            t('{count, plural, one {# log} other {# logs}}', { count: goal.total_logs }),
          remove: () => remove(goal),
        }
      }
      actions={
        goal && (
          <>
            <HistoryButton kind="management-goal" record={goal} form={!isReadOnly && form} />
            <FollowMenu id={goal.id} />
          </>
        )
      }
      isGone={isGone}
      isReadOnly={isReadOnly}
      onClose={onClose}
      properties={
        <ManagementGoalProperties
          form={form}
          goal={goal}
          choices={choices}
          isReadOnly={isReadOnly}
        />
      }
    >
      <Tabs
        label={t('Goal')}
        tabs={[
          { value: 'description', label: t('Description') },
          {
            value: 'progress',
            label: t('Goal Progress ({count})', { count: goal?.total_logs ?? 0 }),
            isDisabled: !goal || isGone,
          },
        ]}
        value={showsProgress ? 'progress' : 'description'}
        onChange={setTab}
      />
      {showsProgress ? (
        <GoalProgress goal={goal} />
      ) : (
        <RichTextField
          label={t('Description')}
          isReadOnly={isReadOnly}
          {...form.field('description')}
        />
      )}
    </NamedRecordDrawer>
  );
}

export function ManagementGoalDrawer({
  id,
  onClose,
}: {
  id: string;
  onClose: () => void;
}): ReactNode {
  if (id === CREATE) return <OpenGoal onClose={onClose} />;
  return (
    <LiveRecordDrawer
      key={id}
      label={t('Goal')}
      query={managementGoalQuery(id.toLowerCase())}
      onClose={onClose}
    >
      {(goal, isGone) => <OpenGoal goal={goal} isGone={isGone} onClose={onClose} />}
    </LiveRecordDrawer>
  );
}
