import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { mondayOf, weekOf } from '@contract/dates';
import { fileIdOf } from '@contract/files';
import { sumOf } from '@contract/numbers';
import { RESOURCE_PATHS } from '@contract/planning';
import { isStatusInUse, TASK_STATUS_LABELS, TASK_STATUSES, type TaskStatus } from '@contract/tasks';
import { teammatePlansQuery } from '@/features/resources/queries';
import { TaskCard } from '@/features/tasks/TaskCard';
import { useDrawers } from '@/lib/drawers';
import { formatHours } from '@/lib/format';
import { useLive, usePaged } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { PersonName } from '@/ui/Avatar';
import { PageHeader } from '@/ui/Page';
import { Progress } from '@/ui/Progress';
import { ShowMore } from '@/ui/ShowMore';
import { Loaded, Skeleton } from '@/ui/States';
import { StatusIcon } from '@/ui/Status';
import { designTasksQuery } from './queries';
import './DesignerZone.css';

/** A file that is no picture fails to load, and then shows nothing. */
function Preview({ url }: { url: string }): ReactNode {
  const [isBroken, setIsBroken] = useState(false);
  return (
    !isBroken && (
      <img
        className="design-preview"
        src={url}
        alt=""
        loading="lazy"
        onError={() => setIsBroken(true)}
      />
    )
  );
}

function Column({ status }: { status: TaskStatus }): ReactNode {
  const drawers = useDrawers();
  const list = usePaged(designTasksQuery(status, mondayOf(useStudio().today)));
  if (!isStatusInUse(status, []) && !list.data?.total) return null;
  return (
    <section className="column" aria-label={TASK_STATUS_LABELS[status]}>
      <div className="lane-heading row">
        <StatusIcon status={status} />
        <h2>{TASK_STATUS_LABELS[status]}</h2>
        <span className="muted">{list.data?.total}</span>
      </div>
      <div className="lane-tasks">
        <Loaded from={list} skeleton={<Skeleton rows={2} height={88} />}>
          {({ data }) =>
            data.map((task) => {
              const { value } = task.deliverable;
              return (
                <TaskCard key={task.id} task={task} href={drawers.hrefOf('task', task.id)}>
                  {value &&
                    (fileIdOf(value) ? (
                      <Preview key={value} url={value} />
                    ) : (
                      <span className="muted small truncate">{value}</span>
                    ))}
                </TaskCard>
              );
            })
          }
        </Loaded>
        <ShowMore list={list} />
      </div>
    </section>
  );
}

function Loads(): ReactNode {
  const week = mondayOf(useStudio().today);
  const plans = useLive(teammatePlansQuery({ is_designer: true, start_date: week, end_date: week }))
    .data?.data;
  return (
    <div className="designer-loads row">
      {plans?.length === 0 && (
        <p className="muted">
          Nobody has a designer's job role yet. Tasks under UI goals show here too.
        </p>
      )}
      {plans?.map(({ loads: [load], lines, ...person }) => {
        const estimated = sumOf(lines.map(({ cells }) => cells[0]?.estimate_hour ?? 0));
        return (
          load && (
            <Link
              key={person.id}
              className="panel"
              href={`${RESOURCE_PATHS.teammates}?${new URLSearchParams({ q: person.name })}`}
            >
              <PersonName person={person} />
              <Progress
                label={`Load of ${person.name}`}
                tone={load.total_hours > load.capacity ? 'danger' : 'brand'}
                done={Math.min(load.total_hours, load.capacity)}
                total={load.capacity}
              />
              <span className="muted small">
                {load.total_hours} of {formatHours(load.capacity)} allocated ·{' '}
                {formatHours(estimated)} in tasks
              </span>
            </Link>
          )
        );
      })}
    </div>
  );
}

export function DesignerZone(): ReactNode {
  return (
    <>
      <PageHeader
        title="Designer Zone"
        badges={<span className="time muted">{weekOf(useStudio().today).label}</span>}
      />
      <Loads />
      <div className="kanban">
        {TASK_STATUSES.map((status) => (
          <Column key={status} status={status} />
        ))}
      </div>
    </>
  );
}
