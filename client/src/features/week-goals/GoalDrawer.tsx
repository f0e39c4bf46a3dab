import { BugIcon, OctagonAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Day } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import type { DrawerKind } from '@contract/record-kinds';
import { lengthOf } from '@contract/text';
import type { Goal } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import { useForm } from '@/lib/forms/use-form';
import { mergeRichText } from '@/lib/merge/merge-text';
import { CREATE } from '@/lib/paths';
import { Slot } from '@/lib/registry/Slot';
import { toast } from '@/lib/toasts';
import { Properties } from '@/ui/fields/Field';
import { AuthorFacts } from '@/ui/fields/PersonFact';
import { leaveForm } from '@/ui/form-guard';
import { MenuItem } from '@/ui/Menu';
import { RichTextField } from '@/ui/rich-text/RichTextField';
import { Notice } from '@/ui/States';
import { Tabs } from '@/ui/Tabs';
import { Comments } from '../comments/Comments';
import { HistoryButton } from '../history/HistoryButton';
import { ExportMenu } from '../imports/TransferMenu';
import { bugExport, taskExport } from '../imports/work-exports';
import { useProject } from '../projects/project-context';
import { RecordDrawer } from '../records/RecordDrawer';
import { useDrawerTab } from '../records/use-drawer-tab';
import type { RecordDrawerProps } from '../records/with-record';
import { useGoalActions } from './goal-actions';
import { GoalIcon } from './goal-options';
import { GOAL_FIELD_VIEWS, GoalFields, type GoalValues, validateGoal } from './GoalFields';

interface GoalDrawerProps extends RecordDrawerProps<Goal> {
  /** How many of its tasks are in the backlog. */
  backlogTasks: number;
  warningOfMove: (week: Day) => string | undefined;
}

export function GoalDrawer({ backlogTasks, warningOfMove, ...opened }: GoalDrawerProps): ReactNode {
  const { record: goal, isGone } = opened;
  const isReadOnly = !useProject().canWork || isGone;
  const drawers = useDrawers();
  const goals = useGoalActions();
  const [tab, setTab] = useDrawerTab(['tasks', 'description']);

  const form = useForm<GoalValues>({
    record: goal,
    draftKey: `goal:${goal.id}`,
    isLocked: isReadOnly && !isGone,
    merge: { description: mergeRichText },
    validate: validateGoal,
    submit: async ({ changes, expected }) => {
      const saved = await goals.update(goal, { ...changes, expected });
      toast(t('{name} has been updated.', { name: saved.name }));
      return saved;
    },
  });

  const { week_time_id: week } = form.values;
  const moveWarning = week !== goal.week_time_id && warningOfMove(week);
  const plannedTasks = goal.total_tasks - backlogTasks;

  const inGoal = { project_id: goal.project_id, week_goal_id: goal.id };
  const add = (kind: DrawerKind): void =>
    void leaveForm(form, () => drawers.openNested(kind, CREATE));

  return (
    <RecordDrawer
      {...opened}
      kind="goal"

      views={GOAL_FIELD_VIEWS}
      label={t('Goal: {name}', { name: goal.name })}
      form={form}
      isReadOnly={isReadOnly}

      heading={
        <h2 className="row">
          <GoalIcon /> {t('Weekly goal')}
        </h2>
      }
      properties={
        <Properties isReadOnly={isReadOnly}>
          <h3 className="visually-hidden">{t('Information')}</h3>
          <GoalFields form={form} isRepeated={goal.is_repeated} week={goal.week_time_id} />
          <AuthorFacts verb="created" by={goal.created_by_info} at={goal.created_at} />
        </Properties>
      }
      title={{
        field: 'name',
        label: t('Goal name'),
        maxLength: lengthOf(goal.name) > LIMITS.name ? LIMITS.derivedGoalName : LIMITS.name,
      }}
      actions={!isGone && <HistoryButton kind="goal" record={goal} form={!isReadOnly && form} />}
      lastActions={
        !isGone && <ExportMenu exports={{ tasks: taskExport(inGoal), bugs: bugExport(inGoal) }} />
      }
      menuItems={
        <>
          <MenuItem icon={OctagonAlert} onSelect={() => add('blocker')}>
            {t('Add blocker')}
          </MenuItem>
          <MenuItem icon={BugIcon} onSelect={() => add('bug')}>
            {t('Add issue')}
          </MenuItem>
        </>
      }
      removal={{
        label: t('Remove goal'),
        along:
          plannedTasks > 0 &&
          t('{count, plural, one {# task} other {# tasks}}', { count: plannedTasks }),
        spared:
          backlogTasks > 0 &&
          t('{count, plural, one {# task} other {# tasks}} in the backlog will stay.', {
            count: backlogTasks,
          }),
        remove: () => goals.remove(goal),
      }}
    >
      {moveWarning && <Notice tone="warning">{moveWarning}</Notice>}
      <Tabs
        label={t('Goal')}
        value={tab}
        onChange={setTab}
        tabs={[
          {
            value: 'tasks',
            label: t('Tasks'),
            badge: `${goal.completed_tasks}/${goal.total_tasks}`,
          },
          { value: 'description', label: t('Description') },
        ]}
      />
      {tab === 'tasks' ? (
        !isGone && <Slot name="goal-drawer" goal={goal} />
      ) : (
        <RichTextField
          label={t('Description')}
          isReadOnly={isReadOnly}
          {...form.field('description')}
        />
      )}
      {!isGone && <Comments type="GOAL" id={goal.id} />}
    </RecordDrawer>
  );
}
