import { BugIcon, OctagonAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Day } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import type { DrawerKind } from '@contract/pages';
import { quantityOf } from '@contract/numbers';
import { lengthOf } from '@contract/text';
import type { Goal } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import { useForm } from '@/lib/forms/use-form';
import { mergeRichText } from '@/lib/merge/merge-text';
import { CREATE } from '@/lib/paths';
import { toast } from '@/lib/toasts';
import { PersonName } from '@/ui/Avatar';
import { ConflictDialog } from '@/ui/ConflictDialog';
import { Drawer } from '@/ui/Drawer';
import { Fact, Properties } from '@/ui/fields/Field';
import { TitleField } from '@/ui/fields/TextField';
import { leaveForm } from '@/ui/form-guard';
import { MenuItem } from '@/ui/Menu';
import { RichTextField } from '@/ui/rich-text/RichTextField';
import { Notice } from '@/ui/States';
import { Tabs } from '@/ui/Tabs';
import { Instant } from '@/ui/Time';
import { UnsavedEdits } from '@/ui/UnsavedEdits';
import { Comments } from '../comments/Comments';
import { HistoryButton } from '../history/HistoryButton';
import { ExportMenu } from '../imports/TransferMenu';
import { bugExport, taskExport } from '../imports/work-exports';
import { useProject } from '../projects/project-context';
import { GoneNotice } from '../records/GoneNotice';
import {
  CopyLinkButton,
  MoreActions,
  type RecordDrawerProps,
  RemoveItem,
} from '../records/RecordParts';
import { useDrawerTab } from '../records/use-drawer-tab';
import { useGoalActions } from './goal-actions';
import { GoalIcon } from './goal-options';
import { GOAL_FIELD_VIEWS, GoalFields, type GoalValues, validateGoal } from './GoalFields';

interface GoalDrawerProps extends RecordDrawerProps<Goal> {
  /** The Tasks tab, which other features draw. */
  children: ReactNode;
  /** How many of its tasks are in the backlog. */
  backlogTasks: number;
  warningOfMove: (week: Day) => string | undefined;
}

export function GoalDrawer({
  record: goal,
  isGone,
  children,
  backlogTasks,
  warningOfMove,
  onClose,
}: GoalDrawerProps): ReactNode {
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
      toast(`${saved.name} has been updated.`);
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
    <Drawer
      label={`Goal: ${goal.name}`}
      form={form}
      isReadOnly={isReadOnly}
      onClose={onClose}
      heading={
        <h2 className="row">
          <GoalIcon /> Weekly goal
        </h2>
      }
      actions={
        <>
          {!isGone && <HistoryButton kind="goal" record={goal} form={!isReadOnly && form} />}
          <CopyLinkButton kind="goal" record={goal} />
          {!isGone && (
            <ExportMenu exports={{ tasks: taskExport(inGoal), bugs: bugExport(inGoal) }} />
          )}
          {!isReadOnly && (
            <MoreActions>
              <MenuItem icon={OctagonAlert} onSelect={() => add('blocker')}>
                Add blocker
              </MenuItem>
              <MenuItem icon={BugIcon} onSelect={() => add('bug')}>
                Add issue
              </MenuItem>
              <RemoveItem
                what="goal"
                trashId={goal.id}
                name={goal.name}
                along={plannedTasks > 0 && quantityOf(plannedTasks, 'task')}
                spared={
                  backlogTasks > 0 &&
                  `${quantityOf(backlogTasks, 'task')} in the backlog will stay.`
                }
                form={form}
                onLeave={onClose}
                remove={() => goals.remove(goal)}
              />
            </MoreActions>
          )}
        </>
      }
      title={
        <>
          {isGone && <GoneNotice kind="goal" record={goal} form={form} />}
          <UnsavedEdits form={form} views={GOAL_FIELD_VIEWS} />
          <TitleField
            label="Goal name"
            isReadOnly={isReadOnly}
            maxLength={lengthOf(goal.name) > LIMITS.name ? LIMITS.derivedGoalName : LIMITS.name}
            {...form.field('name')}
          />
        </>
      }
      properties={
        <Properties>
          <h3 className="visually-hidden">Information</h3>
          <GoalFields
            form={form}
            isRepeated={goal.is_repeated}
            week={goal.week_time_id}
            disabled={isReadOnly}
          />
          <Fact label="Created by">
            <PersonName person={goal.created_by_info} />
          </Fact>
          <Fact label="Created">
            <Instant of={goal.created_at} />
          </Fact>
        </Properties>
      }
    >
      {moveWarning && <Notice tone="warning">{moveWarning}</Notice>}
      <Tabs
        label="Goal"
        value={tab}
        onChange={setTab}
        tabs={[
          { value: 'tasks', label: 'Tasks', badge: `${goal.completed_tasks}/${goal.total_tasks}` },
          { value: 'description', label: 'Description' },
        ]}
      />
      {tab === 'tasks' ? (
        !isGone && children
      ) : (
        <RichTextField label="Description" isReadOnly={isReadOnly} {...form.field('description')} />
      )}
      {!isGone && <Comments type="GOAL" id={goal.id} />}
      <ConflictDialog form={form} views={GOAL_FIELD_VIEWS} />
    </Drawer>
  );
}
