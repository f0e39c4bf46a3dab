import type { ReactNode } from 'react';
import { shiftWeek, weekOf } from '@contract/dates';
import { quantityOf } from '@contract/numbers';
import { TASK_STATUSES } from '@contract/tasks';
import { GOAL_STATUSES, type GoalStatus } from '@contract/week-goals';
import { tasksQuery } from '@/features/tasks/queries';
import { goalsQuery } from '@/features/week-goals/queries';
import { dataOf, idempotent } from '@/lib/api/client';
import { useForm } from '@/lib/forms/use-form';
import { useApi, useLiveList } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { AvatarGroup } from '@/ui/Avatar';
import { Drawer } from '@/ui/Drawer';
import { toggled } from '@/ui/fields/Picker';
import { SelectField } from '@/ui/fields/SelectField';
import { ShowMore } from '@/ui/ShowMore';
import { Loaded, Notice } from '@/ui/States';
import { statusOptions } from '@/ui/Status';
import type { ReviewProps } from './review-props';

const UNFINISHED = TASK_STATUSES.filter((status) => status !== 'BACKLOG' && status !== 'COMPLETED');

interface Choices {
  /** Only those that the lead has set. */
  statuses: Record<string, GoalStatus>;
  leftIds: string[];
}

export default function CloseWeekDrawer({ week, onClose }: ReviewProps): ReactNode {
  const api = useApi();
  const goals = useLiveList(goalsQuery(week.project_id, week.week_time_id));
  const tasks = useLiveList(tasksQuery({ ...week, statuses: UNFINISHED }, useStudio().today));

  const form = useForm<Choices>({
    record: { statuses: {}, leftIds: [] },
    submit: async ({ values: { statuses, leftIds }, idempotencyKey }) => {
      if (!tasks.data) throw new Error('The tasks are still loading');
      if (tasks.hasMore && leftIds.length > 0) throw new Error('Show all of the tasks first');
      const body = {
        ...week,
        goals: Object.entries(statuses).map(([id, status]) => ({ id, status })),
        task_ids: tasks.hasMore
          ? undefined
          : tasks.data.data.map(({ id }) => id).filter((id) => !leftIds.includes(id)),
      };
      const { carried } = await dataOf(
        api.POST('/v1/closed-weeks', { body, ...idempotent(idempotencyKey) }),
      );
      toast(`The week is closed, with ${quantityOf(carried.length, 'task')} carried over.`);
      onClose();
    },
  });
  const { statuses, leftIds } = form.values;

  return (
    <Drawer
      label={`Close the week ${weekOf(week.week_time_id).label}`}
      createLabel="Close the week"
      isNarrow
      form={form}
      onClose={onClose}
    >
      {goals.data?.data.map(({ id, name, status, completed_tasks, total_tasks }) => (
        <SelectField
          key={id}
          label={name}
          hint={`${completed_tasks} of ${quantityOf(total_tasks, 'task')} completed`}
          options={statusOptions(GOAL_STATUSES)}
          value={statuses[id] ?? status}
          onChange={(chosen) => form.set({ statuses: { ...statuses, [id]: chosen } })}
        />
      ))}
      <ShowMore list={goals} />
      {form.field('statuses').error && <Notice>{form.field('statuses').error}</Notice>}
      <h3>Carry into {weekOf(shiftWeek(week.week_time_id, 1)).label}</h3>
      <Loaded from={tasks}>
        {({ data }) =>
          data.length === 0 ? (
            <p className="muted">Every task is completed.</p>
          ) : (
            <div>
              {data.map(({ id, name, prefix_code, assignees }) => (
                <label key={id} className="review-line row">
                  <input
                    type="checkbox"
                    checked={!leftIds.includes(id)}
                    onChange={() => form.set({ leftIds: toggled(leftIds, id) })}
                  />
                  <span className="work-code muted small">{prefix_code}</span>
                  <span className="truncate">{name}</span>
                  <span className="push-right">
                    <AvatarGroup people={assignees} />
                  </span>
                </label>
              ))}
            </div>
          )
        }
      </Loaded>
      <ShowMore list={tasks} />
    </Drawer>
  );
}
