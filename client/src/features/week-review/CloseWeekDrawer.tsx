import { Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import { shiftWeek, weekOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { isOpenWork, TASK_STATUSES } from '@contract/tasks';
import { GOAL_STATUSES, type GoalStatus } from '@contract/week-goals';
import { awaitingInWeekQuery } from '@/features/confirmations/queries';
import { asSeen } from '@/features/confirmations/share-words';
import { missWarningFor } from '@/features/tasks/miss-warning';
import { tasksQuery } from '@/features/tasks/queries';
import { goalsQuery } from '@/features/week-goals/queries';
import type { Goal } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useApi, useLive, useLiveList } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { AvatarGroup } from '@/ui/Avatar';
import { Chip } from '@/ui/Chip';
import { Drawer } from '@/ui/Drawer';
import { ChosenButton, optionsFor } from '@/ui/fields/SelectField';
import { Picker, toggled } from '@/ui/Picker';
import { ShowMore } from '@/ui/ShowMore';
import { Loaded, Notice } from '@/ui/States';
import { statusOptions } from '@/ui/Status';
import { HoursToConfirm, tickedAmong, type Ticks } from './HoursToConfirm';
import { closedWeekQuery } from './closed-week-query';
import type { ReviewProps } from './review-props';

const UNFINISHED = TASK_STATUSES.filter((status) => isOpenWork({ status }));

interface Choices {
  /** Only those that the lead has set. */
  statuses: Record<string, GoalStatus>;
  leftIds: string[];
  ticks: Ticks;
}

interface GoalLineProps {
  name: string;
  note: string;
  status: GoalStatus;
  onChange: (status: GoalStatus) => void;
}

function GoalLine({ name, note, status, onChange }: GoalLineProps): ReactNode {
  const options = statusOptions(GOAL_STATUSES);
  return (
    <div className="review-line review-goal">
      <span>
        {name} <span className="muted small">{note}</span>
      </span>
      <Picker label={t('Status')} options={options} chosen={[status]} onPick={onChange}>
        <ChosenButton
          aria-label={t('Status of {name}', { name })}
          chosen={optionsFor(options, [status])}
        />
      </Picker>
    </div>
  );
}

export default function CloseWeekDrawer({ week, onClose }: ReviewProps): ReactNode {
  const api = useApi();
  const { me, today } = useStudio();
  const nextWeek = shiftWeek(week.week_time_id, 1);
  const goals = useLiveList(goalsQuery(week.project_id, week.week_time_id));
  const tasks = useLiveList(tasksQuery({ ...week, statuses: UNFINISHED }, today));
  const awaiting = useLive(awaitingInWeekQuery(week));

  const carried = useLive(closedWeekQuery(week)).data?.data[0]?.carried ?? [];
  const totalOf = ({ id, total_tasks }: Goal): number =>
    total_tasks + carried.filter(({ week_goal_id }) => week_goal_id === id).length;
  /** Unless the lead says otherwise, a goal whose tasks are all done is met. */
  const statusIn = (chosen: Choices['statuses'], goal: Goal): GoalStatus =>
    chosen[goal.id] ??
    (goal.completed_tasks > 0 && goal.completed_tasks === totalOf(goal)
      ? 'COMPLETED'
      : goal.status);

  const form = useForm<Choices>({
    record: { statuses: {}, leftIds: [], ticks: {} },
    submit: async ({ values: { statuses, leftIds, ticks }, idempotencyKey }) => {
      if (!tasks.data || !goals.data || !awaiting.data)
        throw new Error(t('The tasks are still loading'));
      if (tasks.hasMore && leftIds.length > 0) throw new Error(t('Show all of the tasks first'));
      const body = {
        ...week,
        goals: goals.data.data
          .filter((goal) => statusIn(statuses, goal) !== goal.status)
          .map((goal) => ({ id: goal.id, status: statusIn(statuses, goal) })),
        task_ids: tasks.hasMore
          ? undefined
          : tasks.data.data.map(({ id }) => id).filter((id) => !leftIds.includes(id)),
        confirmations: tickedAmong(awaiting.data.data, ticks).map(asSeen),
      };
      const closed = await api.post('/v1/closed-weeks', { body, key: idempotencyKey });
      toast(
        t('The week is closed, with {count, plural, one {# task} other {# tasks}} carried over.', {
          count: closed.carried.length,
        }),
      );
      onClose();
    },
  });
  const { statuses, leftIds, ticks } = form.values;
  // The button waits for all that the lead is to review.
  const isLoading = !tasks.data || !goals.data || !awaiting.data;
  const toCarry = tasks.data?.data.filter(({ id }) => !leftIds.includes(id)) ?? [];
  const missWarning = missWarningFor(toCarry, { week: nextWeek }, today, me.id);

  return (
    <Drawer
      label={t('Close the week {week}', { week: weekOf(week.week_time_id).label })}
      createLabel={t('Close the week')}
      isNarrow
      form={{ ...form, isSaving: form.isSaving || isLoading }}
      onClose={onClose}
    >
      {!!goals.data?.total && (
        <section>
          <h3 className="review-heading">{t('How did each goal end?')}</h3>
          {goals.data.data.map((goal) => (
            <GoalLine
              key={goal.id}
              name={goal.name}
              note={t('{done}/{total} tasks', { done: goal.completed_tasks, total: totalOf(goal) })}
              status={statusIn(statuses, goal)}
              onChange={(chosen) => form.set({ statuses: { ...statuses, [goal.id]: chosen } })}
            />
          ))}
        </section>
      )}
      <ShowMore list={goals} />
      {form.field('statuses').error && <Notice>{form.field('statuses').error}</Notice>}
      <Loaded from={awaiting} skeleton={null}>
        {({ data }) => (
          <HoursToConfirm
            shares={data}
            ticks={ticks}
            onChange={(changed) => form.set({ ticks: changed })}
          />
        )}
      </Loaded>
      <section>
        <h3 className="review-heading">
          {t('Carry into {week}', { week: weekOf(nextWeek).label })}
        </h3>
        {missWarning && <p className="review-note muted small">{missWarning}</p>}
        {toCarry.some(({ is_repeated }) => is_repeated) && (
          <p className="review-note muted small">
            {t(
              'A repeating task still gets its next copy. Untick it if that copy makes up for it.',
            )}
          </p>
        )}
        <Loaded from={tasks}>
          {({ data }) =>
            data.length === 0 ? (
              <p className="muted">{t('No task is left unfinished.')}</p>
            ) : (
              <div>
                {data.map(({ id, name, prefix_code, assignees, is_repeated }) => (
                  <label key={id} className="review-line row">
                    <input
                      type="checkbox"
                      checked={!leftIds.includes(id)}
                      onChange={() => form.set({ leftIds: toggled(leftIds, id) })}
                    />
                    <span className="work-code muted small">{prefix_code}</span>
                    <span className="truncate">{name}</span>
                    {is_repeated && <Chip icon={Repeat}>{t('Repeats')}</Chip>}
                    <span className="push-right">
                      <AvatarGroup people={assignees} />
                    </span>
                  </label>
                ))}
              </div>
            )
          }
        </Loaded>
      </section>
      <ShowMore list={tasks} />
    </Drawer>
  );
}
