import { CalendarRange } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { shiftDay, shiftWeek } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import { canManageProject, isOver } from '@contract/projects';
import { projectOptionsQuery } from '@/features/projects/queries';
import type { Schemas } from '@/lib/api/types';
import { useApi, useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { IconButton, NewButton } from '@/ui/Button';
import { BookingModal, type BookingValues } from './BookingModal';
import type { PlanLine } from './queries';

/** The projects that the viewer plans, and that are not over. */
function usePlannedProjects(): Schemas['ProjectOption'][] {
  const { me } = useStudio();
  return (useLive(projectOptionsQuery).data?.data ?? []).filter(
    (project) => !isOver(project) && canManageProject(me, project),
  );
}

export function BookButton({ projectId }: { projectId?: string }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const projects = usePlannedProjects().filter(({ id }) => !projectId || id === projectId);
  if (projects.length === 0) return null;
  return (
    <>
      <NewButton onClick={() => setIsOpen(true)}>{t('Book')}</NewButton>
      {isOpen && (
        <BookingModal
          projects={projects}
          start={{ project_id: projects.length === 1 ? projects[0]?.id : null }}
          onClose={() => setIsOpen(false)}
        />
      )}
    </>
  );
}

/** The first weeks in a row that have the same tentative hours. */
function firstTentativeRun(cells: Schemas['Allocation'][]): Partial<BookingValues> {
  const [first, ...later] = cells.filter(({ tentative_hours }) => tentative_hours > 0);
  if (!first) return {};
  const { week_time_id: start_date, tentative_hours: hours } = first;
  const broken = later.findIndex(
    (cell, index) =>
      cell.tentative_hours !== hours || cell.week_time_id !== shiftWeek(start_date, index + 1),
  );
  const weeks = Math.min(1 + (broken < 0 ? later.length : broken), LIMITS.reportWeeks);
  return { start_date, end_date: shiftDay(start_date, weeks * 7 - 1), hours, is_tentative: true };
}

/** Opens on the line's first tentative weeks if it has any, also those past the grid, so that one tick confirms them. */
export function LineBookButton({
  line: { member, cells },
  project,
}: {
  line: PlanLine;
  project: Schemas['Named'];
}): ReactNode {
  const api = useApi();
  const [start, setStart] = useState<Partial<BookingValues>>();
  const open = async (): Promise<void> => {
    const place = { member_id: member.id, project_id: project.id };
    const query = { ...place, start_date: cells[0]?.week_time_id };
    setStart({
      ...place,
      ...firstTentativeRun(await api.get('/v1/member-weekly-resources', { query })),
    });
  };
  return (
    <>
      <IconButton
        icon={CalendarRange}
        className="plan-book push-right"
        label={t('Book {name} on {project}', { name: member.name, project: project.name })}
        action={open}
      />
      {start && (
        <BookingModal
          projects={[project]}
          member={member}
          start={start}
          onClose={() => setStart(undefined)}
        />
      )}
    </>
  );
}
