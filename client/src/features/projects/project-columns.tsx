import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { type Day, formatDay, weekOrder } from '@contract/dates';
import { t } from '@contract/message-text';
import type { Project, Schemas } from '@/lib/api/types';
import { paths } from '@/lib/paths';
import { Avatar, AvatarGroup, PersonName } from '@/ui/Avatar';
import { PriorityName } from '@/ui/Priority';
import { type TableColumn, TitleCell } from '@/ui/table-parts';
import { Health } from './Health';
import { PrivateMark, ProjectStatusChip, TYPE_LABELS } from './project-labels';

function timelineOf({ start_date, duration, status }: Project, today: Day): string {
  if (start_date > today) return t('Starts {day}', { day: formatDay(start_date) });
  if (status === 'COMPLETED' || status === 'CLOSE')
    return t('Started {day}', { day: formatDay(start_date) });
  const number = weekOrder(start_date, today);
  return duration
    ? t('Week {number} of {total}', { number, total: duration })
    : t('Week {number}', { number });
}

function managerOf({ project_member_relations, project_manager_id }: Project): ReactNode {
  const manager = project_member_relations.find(
    ({ member_id }) => member_id === project_manager_id,
  );
  return manager ? (
    <PersonName person={manager.member} />
  ) : (
    <span className="muted">{t('None')}</span>
  );
}

function nameOf(project: Project): ReactNode {
  const note = [project.prefix, project.tribe?.name, TYPE_LABELS[project.type]]
    .filter(Boolean)
    .join(' · ');
  return (
    <TitleCell icon={<Avatar of={project} isSquare />} note={note}>
      <Link href={paths.project(project.id)} className="truncate">
        {project.name}
      </Link>
      <PrivateMark visibility={project.visibility} />
    </TitleCell>
  );
}

export function projectColumns(
  today: Day,
  health: Schemas['ProjectHealth'][],
  isNarrow: boolean,
): TableColumn<Project>[] {
  const healthOf = ({ id }: Project): ReactNode => (
    <Health of={health.find((each) => each.id === id)} />
  );
  const cardOf = (project: Project): ReactNode => (
    <div className="project-card">
      {nameOf(project)}
      <ProjectStatusChip status={project.status} />
      {healthOf(project)}
    </div>
  );
  if (isNarrow) return [{ header: t('Project'), cell: cardOf }];
  return [
    { header: t('Project'), sortField: 'name', cell: nameOf },
    {
      header: t('Status'),
      width: 112,
      cell: ({ status }) => <ProjectStatusChip status={status} />,
    },
    { header: t({ context: 'of a project', template: 'Health' }), width: 320, cell: healthOf },
    {
      header: t('Priority'),
      sortField: 'priority',
      width: 120,
      cell: ({ priority }) => <PriorityName priority={priority} />,
    },
    { header: t('Project manager'), width: 160, cell: managerOf },
    {
      header: t({ context: 'of a project', template: 'People' }),
      width: 136,
      cell: (project) => (
        <AvatarGroup
          people={project.project_member_relations.map(({ member }) => member)}
          most={4}
        />
      ),
    },
    {
      header: t('Timeline'),
      sortField: 'start_date',
      width: 150,
      cell: (project) => timelineOf(project, today),
    },
  ];
}
