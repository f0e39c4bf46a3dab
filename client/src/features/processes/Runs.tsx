import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatDay } from '@contract/dates';
import { t, textOf } from '@contract/message-text';
import { recordPath } from '@contract/pages';
import { TASK_STATUS_LABELS } from '@contract/tasks';
import { GoalIcon } from '@/features/week-goals/goal-options';
import { usePaged } from '@/lib/live/hooks';
import { LoadedItems } from '@/ui/LoadedList';
import { Name } from '@/ui/Name';
import { EmptyState } from '@/ui/States';
import { StatusIcon } from '@/ui/Status';
import { type Process, type ProcessRun, runsQuery } from './queries';

function Run({
  run: { date, started_by, project_id, goal, tasks, total_tasks },
}: {
  run: ProcessRun;
}): ReactNode {
  return (
    <section
      className="process-run framed"
      aria-label={t('Run of {day}', { day: formatDay(date) })}
    >
      <h3 className="row">
        {formatDay(date)}
        <span className="muted small truncate">
          {started_by ? t('Run by {name}', { name: started_by.name }) : t('On schedule')}
        </span>
      </h3>
      {goal && (
        <Link className="hoverable row" href={recordPath('goal', { project_id, id: goal.id })}>
          <GoalIcon />
          <span className="truncate">{goal.name}</span>
        </Link>
      )}
      {tasks.map(({ id, status, prefix_code, assignees }) => (
        <Link key={id} className="hoverable row" href={recordPath('task', { project_id, id })}>
          <StatusIcon status={status} />
          <span className="muted small">{prefix_code}</span>
          {assignees.map((person) => (
            <Name key={person.id} of={person} />
          ))}
          <span className="muted small push-right">{textOf(TASK_STATUS_LABELS[status])}</span>
        </Link>
      ))}
      {total_tasks === 0 && (
        <p className="muted">{t('It made nothing: no participant was active.')}</p>
      )}
      {total_tasks > tasks.length && (
        <p className="muted">
          {t('Deleted or converted since: {count, plural, one {# task} other {# tasks}}.', {
            count: total_tasks - tasks.length,
          })}
        </p>
      )}
    </section>
  );
}

export function Runs({ process }: { process: Process }): ReactNode {
  const runs = usePaged(runsQuery(process.id));
  return (
    <LoadedItems
      from={runs}
      empty={
        <EmptyState
          icon={CalendarClock}
          title={t('It has not run yet')}
          hint={t('Each run is listed here with the tasks that it made.')}
        />
      }
    >
      {(run) => <Run key={run.id} run={run} />}
    </LoadedItems>
  );
}
