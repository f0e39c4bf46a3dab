import { CalendarRange } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Day, shiftDay, shiftWeek } from '@contract/dates';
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

/** The first weeks in a row that have the same tentative hours, and that reach `shown`. */
function tentativeRun(cells: Schemas['Allocation'][], shown: Day): Partial<BookingValues> {
  const runs: { start_date: Day; weeks: number; hours: number }[] = [];
  for (const { week_time_id, tentative_hours: hours } of cells) {
    const last = runs.at(-1);
    const goesOn = last?.hours === hours && shiftWeek(last.start_date, last.weeks) === week_time_id;
    if (goesOn && last.weeks < LIMITS.reportWeeks) last.weeks += 1;
    else if (hours > 0) runs.push({ start_date: week_time_id, weeks: 1, hours });
  }
  const run = runs.find(({ start_date, weeks }) => shiftWeek(start_date, weeks) > shown);
  if (!run) return {};
  const { start_date, weeks, hours } = run;
  return { start_date, end_date: shiftDay(start_date, weeks * 7 - 1), hours, is_tentative: true };
}

/** Opens on the line's first tentative weeks if it has any, also those outside the grid, so that one tick confirms them. */
export function LineBookButton({
  line: { member, cells },
  project,
}: {
  line: PlanLine;
  project: Schemas['Named'];
}): ReactNode {
  const api = useApi();
  const { today } = useStudio();
  const [start, setStart] = useState<Partial<BookingValues>>();
  const open = async (): Promise<void> => {
    const place = { member_id: member.id, project_id: project.id };
    const shown = cells[0]?.week_time_id ?? today;
    const query = { ...place, start_date: shown < today ? shown : today };
    setStart({
      ...place,
      ...tentativeRun(await api.get('/v1/member-weekly-resources', { query }), shown),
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
