import { CalendarRange } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { weekOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { canManageProject, isClosed } from '@contract/projects';
import { projectOptionsQuery } from '@/features/projects/queries';
import type { Schemas } from '@/lib/api/types';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { IconButton, NewButton } from '@/ui/Button';
import { BookingModal } from './BookingModal';
import type { PlanLine } from './queries';

/** The projects that the viewer plans, and that are not over. */
function usePlannedProjects(): Schemas['ProjectOption'][] {
  const { me } = useStudio();
  return (useLive(projectOptionsQuery).data?.data ?? []).filter(
    (project) =>
      !isClosed(project) && project.status !== 'COMPLETED' && canManageProject(me, project),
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

/** Opens on the line's first tentative weeks if it has any, so that they are confirmed by one tick. */
export function LineBookButton({
  line: { member, cells },
  project,
}: {
  line: PlanLine;
  project: Schemas['Named'];
}): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const [first, ...later] = cells.slice(
    Math.max(
      0,
      cells.findIndex((cell) => cell.tentative_hours > 0),
    ),
  );
  const alike = later.findIndex((cell) => cell.tentative_hours !== first?.tentative_hours);
  const last = (alike < 0 ? later : later.slice(0, alike)).at(-1) ?? first;
  const tentative =
    first?.tentative_hours && last
      ? {
          start_date: first.week_time_id,
          end_date: weekOf(last.week_time_id).end_date,
          hours: first.tentative_hours,
          is_tentative: true,
        }
      : {};
  return (
    <>
      <IconButton
        icon={CalendarRange}
        className="plan-book push-right"
        label={t('Book {name} on {project}', { name: member.name, project: project.name })}
        onClick={() => setIsOpen(true)}
      />
      {isOpen && (
        <BookingModal
          projects={[project]}
          member={member}
          start={{ member_id: member.id, project_id: project.id, ...tentative }}
          onClose={() => setIsOpen(false)}
        />
      )}
    </>
  );
}
