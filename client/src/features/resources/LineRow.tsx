import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { weekOf } from '@contract/dates';
import { t, textOf } from '@contract/message-text';
import { OTHER_WORK } from '@contract/planning';
import { paths } from '@/lib/paths';
import { PersonName, ProjectName } from '@/ui/Avatar';
import { Hours, HoursCell } from '@/ui/fields/HoursCell';
import { LineBookButton } from './Booking';
import { loadInWords, shadeOf, Tentative } from './Loads';
import type { PlanLine, TeammatePlan } from './queries';

interface LineProps {
  line: PlanLine;
  names: 'member' | 'project';
}

/** In a project's grid, a cell is shaded by its member's load across all projects. */
function LineCell({
  line,
  names,
  cell,
}: LineProps & { cell: PlanLine['cells'][number] }): ReactNode {
  const { member, project, can_edit } = line;
  const { week_time_id, hours, tentative_hours, estimate_hour } = cell;
  const is_tentative = tentative_hours > 0;
  const field = is_tentative ? 'tentative_hours' : 'hours';
  const load = loadInWords(cell);
  const shade = names === 'member' ? shadeOf(cell) : undefined;
  return (
    <td
      data-tone={hours > 0 ? shade : undefined}
      data-tentative={is_tentative && hours === 0}
      title={t('{load} in all projects', { load })}
    >
      <div className="plan-cell">
        {can_edit && project ? (
          <HoursCell
            kind="plan"
            label={
              t('{name} in {project}, {week}', {
                name: member.name,
                project: project.name,
                week: weekOf(week_time_id).label,
              }) + (is_tentative ? `, ${t('Tentative')}` : '')
            }
            field={field}
            hours={cell[field]}
            save={(api, typed, seen) => {
              const place = { member_id: member.id, project_id: project.id, week_time_id };
              const body = {
                ...place,
                hours: typed,
                is_tentative,
                expected: { hours: 0, tentative_hours: 0, [field]: seen },
              };
              return api.put('/v1/member-weekly-resources', { body });
            }}
          />
        ) : (
          <Hours hours={hours || tentative_hours} />
        )}
        {hours > 0 && <Tentative hours={tentative_hours} />}
        {names === 'member' && <span className="plan-load">{t('{load} in all', { load })}</span>}
        {project && estimate_hour > 0 && (
          <Link
            className="plan-note"
            title={t('Estimates of their tasks')}
            href={`${paths.project(project.id)}?week=${week_time_id}&assignee=${member.id}`}
          >
            {t('est. {hours}', { hours: estimate_hour })}
          </Link>
        )}
        {shade === 'danger' && (
          <TriangleAlert role="img" aria-label={t('Overloaded: {load}', { load })} />
        )}
      </div>
    </td>
  );
}

export function LineRow({ line, names }: LineProps): ReactNode {
  const { member, project, cells } = line;
  return (
    <tr>
      <th scope="row" className="plan-line">
        <div className="row">
          {names === 'member' && <PersonName person={member} />}
          {names === 'project' && !project && <span className="muted">{textOf(OTHER_WORK)}</span>}
          {names === 'project' && project && (
            <Link href={paths.project(project.id, 'resources')} className="truncate">
              <ProjectName project={project} />
            </Link>
          )}
          {line.can_edit && project && <LineBookButton line={line} project={project} />}
        </div>
      </th>
      {cells.map((cell) => (
        <LineCell key={cell.week_time_id} line={line} names={names} cell={cell} />
      ))}
    </tr>
  );
}

/** For someone who is not in the project, and so has no line until they have hours. */
export const blankLine = (
  { loads, ...member }: Omit<TeammatePlan, 'lines'>,
  project: PlanLine['project'],
): PlanLine => ({
  member,
  project,
  can_edit: true,
  cells: loads.map((load) => ({ ...load, hours: 0, tentative_hours: 0, estimate_hour: 0 })),
});
