import {
  BugIcon,
  CalendarClock,
  CalendarDays,
  CircleCheck,
  FlaskConical,
  Sun,
  TriangleAlert,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Bug, Person, Project, Task } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import { allLoaded, useLive, useLiveList } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { ListSection } from '@/ui/ListSection';
import { ShowMore } from '@/ui/ShowMore';
import { EmptyState, Loaded, Skeleton } from '@/ui/States';
import { BugRow } from '../bugs/BugRow';
import { BrowseProjects } from '../projects/BrowseProjects';
import { useProject } from '../projects/project-context';
import { InProject } from '../projects/ProjectProvider';
import { workedProjectsQuery } from '../projects/queries';
import { TaskRow } from '../tasks/TaskRow';
import { usePlanning } from '../tasks/use-planning';
import { AGENDA_PARTS, type AgendaPart, partOfBug, partOfTask } from './agenda-items';
import { retestsQuery } from '../bugs/queries';
import { agendaBugsQuery, agendaTasksQuery } from './queries';
import { BlockedMarks } from '../relations/BlockedMark';

const ICONS: Record<AgendaPart, ReactNode> = {
  Overdue: <TriangleAlert data-tone="danger" aria-hidden />,
  Today: <Sun data-tone="warning" aria-hidden />,
  'This week': <CalendarDays data-tone="brand" aria-hidden />,
  Later: <CalendarClock data-tone="neutral" aria-hidden />,
};

const TITLES: Record<AgendaPart, string> = {
  Overdue: t('Overdue'),
  Today: t('Today'),
  'This week': t('This week'),
  Later: t({ context: 'than this week', template: 'Later' }),
};

interface Section {
  title: string;
  icon: ReactNode;
  rows: ReactNode[];
}

function AgendaTask({ task }: { task: Task }): ReactNode {
  const { tick, dialogs } = usePlanning();
  return (
    <>
      <TaskRow
        task={task}
        href={useDrawers().hrefOf('task', task.id)}
        note={useProject().project.name}
        onTick={tick}
      />
      {dialogs}
    </>
  );
}

function AgendaBug({ bug }: { bug: Bug }): ReactNode {
  return (
    <BugRow
      bug={bug}
      href={useDrawers().hrefOf('bug', bug.id)}
      note={useProject().project.name}
      lead={<BugIcon data-tone="danger" role="img" aria-label={t('Bug')} />}
    />
  );
}

/** Work in a project that the member has left is no longer theirs to do, and is left out. */
function rowsOf<Item extends Task | Bug>(
  items: Item[],
  projects: Project[],
  draw: (item: Item) => ReactNode,
): ReactNode[] {
  return items.flatMap((item) => {
    const project = projects.find(({ id }) => id === item.project_id);
    return project ? (
      <InProject key={item.id} project={project}>
        <BlockedMarks>{draw(item)}</BlockedMarks>
      </InProject>
    ) : (
      []
    );
  });
}

const renderTask = (task: Task): ReactNode => <AgendaTask task={task} />;
const renderBug = (bug: Bug): ReactNode => <AgendaBug bug={bug} />;

/** Only when it `isAlone` in its column does it say that there is nothing to do. */
export function Agenda({ member, isAlone }: { member: Person; isAlone: boolean }): ReactNode {
  const { me, today } = useStudio();
  const isMine = member.id === me.id;
  const projects = useLive(workedProjectsQuery(isMine ? undefined : member.id));
  const tasks = useLiveList(agendaTasksQuery(member.id, today));
  const bugs = useLiveList(agendaBugsQuery(member.id, today));
  const retests = useLiveList(retestsQuery(member.id, today));

  return (
    <Loaded from={allLoaded({ projects, tasks, bugs, retests })} skeleton={<Skeleton rows={6} />}>
      {(loaded) => {
        const bugRows = (some: Bug[]): ReactNode[] => rowsOf(some, loaded.projects.data, renderBug);
        const parts: Section[] = AGENDA_PARTS.map((part) => ({
          title: TITLES[part],
          icon: ICONS[part],
          rows: [
            ...rowsOf(
              loaded.tasks.data.filter((task) => partOfTask(task, today) === part),
              loaded.projects.data,
              renderTask,
            ),
            ...bugRows(loaded.bugs.data.filter((bug) => partOfBug(bug, today) === part)),
          ],
        }));
        const toRetest = {
          title: isMine ? t('Waiting for my retest') : t('Waiting for their retest'),
          icon: <FlaskConical data-tone="info" aria-hidden />,
          rows: bugRows(loaded.retests.data),
        };
        const sections = parts.toSpliced(2, 0, toRetest).filter(({ rows }) => rows.length > 0);

        if (sections.length === 0 && !isAlone) return null;
        return (
          <div className="stack">
            {sections.length === 0 && (
              <EmptyState
                icon={CircleCheck}
                title={t('Nothing to do')}
                hint={
                  isMine
                    ? t('Tasks and bugs appear here when they are assigned to you.')
                    : t('Tasks and bugs appear here when they are assigned to {name}.', {
                        name: member.name,
                      })
                }
              >
                <BrowseProjects />
              </EmptyState>
            )}
            {sections.map(({ rows, ...section }) => (
              <ListSection key={section.title} total={rows.length} {...section}>
                {rows}
              </ListSection>
            ))}
            {[tasks, bugs, retests].map((list, index) => (
              <ShowMore key={index} list={list} />
            ))}
          </div>
        );
      }}
    </Loaded>
  );
}
