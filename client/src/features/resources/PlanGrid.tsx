import { CopyPlus, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { type Day, mondayOf, weekOf } from '@contract/dates';
import { quantityOf } from '@contract/numbers';
import { OTHER_WORK } from '@contract/planning';
import { dataOf } from '@/lib/api/client';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { useApi } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { toast, toastError } from '@/lib/toasts';
import { PersonName } from '@/ui/Avatar';
import { IconButton } from '@/ui/Button';
import type { Tone } from '@/ui/Chip';
import { HoursCell } from './HoursCell';
import type { Load, PlanLine } from './queries';
import './Resources.css';

const FULL_FROM_PERCENT = 80;

/** With no capacity, any hours at all are too many. */
function shadeOf({ total_hours, capacity, load_percent }: Load): Tone | undefined {
  if (total_hours > capacity) return 'danger';
  if (total_hours === 0) return undefined;
  return (load_percent ?? 0) >= FULL_FROM_PERCENT ? 'success' : 'info';
}

const loadInWords = ({ total_hours, capacity }: Load): string =>
  `${total_hours} of ${formatHours(capacity)}`;

export function LoadCell({ load }: { load: Load }): ReactNode {
  return (
    <td data-tone={shadeOf(load)}>
      <strong>{load.load_percent === null ? 'Away' : `${load.load_percent}%`}</strong>
      <span className="plan-note">{loadInWords(load)}</span>
    </td>
  );
}

/** Among a project's people, a cell is shaded by its member's whole load, which no other row shows. */
export function LineRow({
  line,
  names,
}: {
  line: PlanLine;
  names: 'member' | 'project';
}): ReactNode {
  const { member, project, can_edit, cells } = line;
  return (
    <tr>
      <th scope="row" className="plan-line">
        {names === 'member' && <PersonName person={member} />}
        {names === 'project' && !project && <span className="muted">{OTHER_WORK}</span>}
        {names === 'project' && project && (
          <Link href={paths.project(project.id, 'resources')}>
            <PersonName person={project} />
          </Link>
        )}
      </th>
      {cells.map((cell) => {
        const { week_time_id, hours, estimate_hour } = cell;
        const isOver = names === 'member' && shadeOf(cell) === 'danger';
        return (
          <td
            key={week_time_id}
            data-tone={names === 'member' ? shadeOf(cell) : undefined}
            title={`${loadInWords(cell)} in all projects`}
          >
            <div className="plan-cell">
              {can_edit && project ? (
                <HoursCell
                  label={`${member.name} in ${project.name}, ${weekOf(week_time_id).label}`}
                  hours={hours}
                  save={(api, typed, seen) => {
                    const place = { member_id: member.id, project_id: project.id, week_time_id };
                    const body = { ...place, hours: typed, expected: { hours: seen } };
                    return dataOf(api.PUT('/v1/member-weekly-resources', { body }));
                  }}
                />
              ) : (
                <span className="hours-box">{hours || '–'}</span>
              )}
              {project && estimate_hour > 0 && (
                <Link
                  className="plan-note"
                  title="Estimates of their tasks"
                  href={`${paths.project(project.id)}?week=${week_time_id}&assignee=${member.id}`}
                >
                  est. {estimate_hour}
                </Link>
              )}
              {isOver && (
                <TriangleAlert role="img" aria-label={`Overloaded: ${loadInWords(cell)}`} />
              )}
            </div>
          </td>
        );
      })}
    </tr>
  );
}

interface PlanGridProps {
  label: string;
  weeks: Day[];
  /** What "Copy last week" covers. Absent if nothing here can be edited. */
  copies?: Omit<Schemas['CopyWeek'], 'week_time_id'>;
  children: ReactNode;
}

export function PlanGrid({ label, weeks, copies, children }: PlanGridProps): ReactNode {
  const api = useApi();
  const thisWeek = mondayOf(useStudio().today);
  const copyInto = async (week_time_id: Day): Promise<void> => {
    const count = await dataOf(
      api.POST('/v1/member-weekly-resources/copy', { body: { ...copies, week_time_id } }),
    );
    toast(
      count > 0
        ? `Filled ${quantityOf(count, 'empty cell')} from the week before.`
        : 'There was nothing to copy into an empty cell.',
    );
  };
  return (
    <section className="plan-grid" tabIndex={0} aria-label={label}>
      <table>
        <thead>
          <tr>
            <th scope="col">{label}</th>
            {weeks.map((week) => (
              <th key={week} scope="col" aria-current={week === thisWeek ? 'date' : undefined}>
                <div className="row">
                  {weekOf(week).label}
                  {copies && (
                    <IconButton
                      icon={CopyPlus}
                      label={`Copy last week into ${weekOf(week).label}`}
                      onClick={() => void copyInto(week).catch(toastError)}
                    />
                  )}
                </div>
              </th>
            ))}
          </tr>
        </thead>
        {children}
      </table>
    </section>
  );
}
