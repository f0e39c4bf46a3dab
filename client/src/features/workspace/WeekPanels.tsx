import type { Day } from '@contract/dates';
import { BugIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import type { Schemas } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import { formatHours } from '@/lib/format';
import { usePaged } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { Avatar } from '@/ui/Avatar';
import { Chip } from '@/ui/Chip';
import { LoadedItems } from '@/ui/LoadedList';
import { Progress } from '@/ui/Progress';
import { StatusIcon } from '@/ui/Status';
import { memberGoalsQuery, memberProgressQuery } from './queries';

interface PanelProps {
  memberId: string;
  week: Day;
}

export function GoalsPanel({ memberId, week }: PanelProps): ReactNode {
  const drawers = useDrawers();
  const goals = usePaged(memberGoalsQuery(memberId, week));
  return (
    <section className="panel">
      <h2>{t('Goals this week')}</h2>
      <LoadedItems from={goals} skeletonRows={2} empty={t('No goals with assigned tasks.')}>
        {(goal) => (
          <Link key={goal.id} href={drawers.hrefOf('goal', goal.id)} className="week-entry">
            <span className="row">
              <StatusIcon status={goal.status} />
              <span className="week-entry-name quiet-link truncate">{goal.name}</span>
              {goal.open_blockers > 0 && <Chip tone="danger">{t('Blocked')}</Chip>}
            </span>
            <span className="row muted small">
              <span className="week-entry-note truncate">{goal.project.name}</span>
              <Progress
                label={t('Progress of {name}', { name: goal.name })}
                done={goal.completed_tasks}
                total={goal.total_tasks}
              />
              {goal.completed_tasks}/{goal.total_tasks}
            </span>
          </Link>
        )}
      </LoadedItems>
    </section>
  );
}

function summaryOf({
  total_tasks,
  completed_tasks,
  estimate_hour,
}: Schemas['WorkspaceProject']): string {
  return total_tasks === 0
    ? t('No tasks this week')
    : t('{done} of {total, plural, one {# task} other {# tasks}} done · {hours}', {
        done: completed_tasks,
        total: total_tasks,
        hours: formatHours(estimate_hour),
      });
}

export function ProjectsPanel({ memberId, week }: PanelProps): ReactNode {
  const projects = usePaged(memberProgressQuery(memberId, week));
  return (
    <section className="panel">
      <h2>{t('Projects')}</h2>
      <LoadedItems from={projects} skeletonRows={2} empty={t('Not in any project yet.')}>
        {(project) => (
          <div key={project.id} className="row">
            <Avatar of={project} isSquare />
            <Link href={`${paths.project(project.id)}?assignee=${memberId}`} className="week-entry">
              <span className="week-entry-name quiet-link truncate">{project.name}</span>
              <span className="truncate muted small">{summaryOf(project)}</span>
            </Link>
            {project.open_bugs > 0 && (
              <Link
                href={`${paths.project(project.id, 'bugs')}&assignee=${memberId}&progress=UNDONE`}
                className="mark-button"
              >
                <Chip icon={BugIcon}>
                  {t('{count, plural, one {# bug} other {# bugs}}', { count: project.open_bugs })}
                </Chip>
              </Link>
            )}
          </div>
        )}
      </LoadedItems>
    </section>
  );
}
