import {
  type ComponentType,
  lazy,
  type ReactNode,
  Suspense,
  useEffect,
  useEffectEvent,
} from 'react';
import { BugIcon, PanelTop } from 'lucide-react';
import { useRoute } from 'wouter';
import { OPEN_BLOCKER_STATUSES } from '@contract/blockers';
import type { DeliverableStatus } from '@contract/deliverables';
import { TAB_OF_KIND } from '@contract/pages';
import { isClient, worksHere } from '@contract/people';
import { projectProcessesPath } from '@contract/processes';
import { canWorkInProject } from '@contract/projects';
import { blockersQuery } from '@/features/blockers/queries';
import { useCanFileBugs } from '@/features/bugs/bug-actions';
import { openBugCountQuery } from '@/features/bugs/queries';
import { deliverablesQuery } from '@/features/deliverables/queries';
import { useProject } from '@/features/projects/project-context';
import { ProjectHeader } from '@/features/projects/ProjectHeader';
import { ProjectProvider } from '@/features/projects/ProjectProvider';
import { releasesQuery } from '@/features/releases/queries';
import { WeekBoard } from '@/features/week-review/WeekBoard';
import { type Command, useCommands } from '@/lib/commands';
import { useDrawers } from '@/lib/drawers';
import { lazyAndPreloaded } from '@/lib/lazy';
import { useLive } from '@/lib/live/hooks';
import { CREATE, paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { PageSkeleton } from '@/ui/Page';
import { type Tab, Tabs } from '@/ui/Tabs';

const RecordDrawers = lazyAndPreloaded(() => import('./RecordDrawers'));
const WorkImportDrawer = lazy(() => import('@/features/imports/WorkImportDrawer'));

const TAB_SCREENS: Record<string, ComponentType> = {
  bugs: lazyAndPreloaded(() => import('@/features/bugs/Bugs')),
  blockers: lazyAndPreloaded(() => import('@/features/blockers/Blockers')),
  releases: lazyAndPreloaded(() => import('@/features/releases/ProjectReleases')),
  deliverables: lazyAndPreloaded(() => import('@/features/deliverables/Deliverables')),
  documents: lazyAndPreloaded(() => import('@/features/documents/ProjectDocuments')),
  processes: lazy(() => import('@/features/processes/ProjectProcesses')),
  resources: lazy(() => import('@/features/resources/ProjectResources')),
  discussion: lazyAndPreloaded(() => import('@/features/comments/Discussion')),
  information: lazyAndPreloaded(() => import('./ProjectInformation')),
};

const badgeOf = (count: number | undefined): string | undefined =>
  count ? String(count) : undefined;

function useTabs(): [Tab<string>, ...Tab<string>[]] {
  const { project } = useProject();
  const { id, management_type } = project;
  const { me } = useStudio();
  const awaitsMe: DeliverableStatus = isClient(me) ? 'SHARED' : 'SUBMITTED';
  const bugs = useLive(openBugCountQuery(id)).data;
  const blockers = useLive(blockersQuery({ project_id: id, statuses: OPEN_BLOCKER_STATUSES })).data
    ?.total;
  const deliverables = useLive(deliverablesQuery(id, [awaitsMe])).data?.total;
  const confirming = useLive(releasesQuery({ project_id: id, statuses: ['CLIENT_CONFIRMING'] }))
    .data?.total;
  const askedTone = awaitsMe === 'SHARED' ? 'brand' : undefined;
  return [
    management_type === 'GOAL'
      ? { value: 'goals', label: 'Goals' }
      : { value: 'tasks', label: 'Tasks' },
    { value: 'bugs', label: 'Bugs', badge: badgeOf(bugs) },
    { value: 'blockers', label: 'Blockers', badge: badgeOf(blockers), badgeTone: 'danger' },
    { value: 'releases', label: 'Releases', badge: badgeOf(confirming), badgeTone: askedTone },
    {
      value: 'deliverables',
      label: 'Deliverables',
      badge: badgeOf(deliverables),
      badgeTone: askedTone,
    },
    { value: 'documents', label: 'Documents' },
    ...(canWorkInProject(me, project) ? [{ value: 'processes', label: 'Processes' }] : []),
    ...(worksHere(me) ? [{ value: 'resources', label: 'Resources' }] : []),
    { value: 'discussion', label: 'Discussion' },
    { value: 'information', label: 'Information' },
  ];
}

function useProjectCommands(tabs: Tab<string>[], switchTo: (tab: string) => void): void {
  const { me } = useStudio();
  const drawers = useDrawers();
  // Everyone else has this in Quick create.
  const offersNewBug = useCanFileBugs() && isClient(me);
  const newBug: Command = {
    entry: { label: 'New bug', icon: BugIcon, group: 'Create' },
    shortcut: 'newBug',
    run: () => drawers.open('bug', CREATE),
  };
  useCommands(() => [
    ...tabs.map(({ value, label }) => ({
      entry: { label: `${label} of this project`, icon: PanelTop, group: 'Project' },
      run: () => switchTo(value),
    })),
    ...(offersNewBug ? [newBug] : []),
  ]);
}

function ProjectTabs(): ReactNode {
  const { project, canWork } = useProject();
  const url = useUrlState();
  const tabs = useTabs();
  const [isEditing] = useRoute(`${paths.project(project.id)}/edit`);

  const [isAtProcess] = useRoute(`${projectProcessesPath(project.id)}/:id`);
  // A link to a bug opens over the bugs, and closes to them.
  const chosen = url.choice(
    't',
    tabs.map(({ value }) => value),
  );
  const { stack } = useDrawers();
  const showsProcess = isAtProcess && tabs.some(({ value }) => value === 'processes');
  const tabOfDrawer = isEditing ? 'information' : TAB_OF_KIND[stack?.[0]?.kind ?? ''];
  const implied = showsProcess ? 'processes' : tabOfDrawer;
  const keepImplied = useEffectEvent(() => url.set({ t: implied }, { replace: true }));
  useEffect(() => {
    if (!chosen && implied) keepImplied();
  }, [chosen, implied]);

  const tab = chosen ?? implied ?? tabs[0].value;
  const Screen = TAB_SCREENS[tab] ?? WeekBoard;
  // Each tab has filters of its own.
  const switchTo = (t: string): void =>
    url.replaceAll({ t, week: url.text('week'), view: url.text('view') });
  useProjectCommands(tabs, switchTo);

  return (
    <>
      <ProjectHeader tabs={<Tabs label="Project" tabs={tabs} value={tab} onChange={switchTo} />} />
      <Suspense>
        <Screen />
      </Suspense>
      <Suspense>{!isEditing && !showsProcess && <RecordDrawers />}</Suspense>
      <Suspense>{canWork && url.text('import') && <WorkImportDrawer />}</Suspense>
    </>
  );
}

/** Puts the features that live inside a project together. */
export default function ProjectScreen({ id }: { id: string }): ReactNode {
  return (
    <ProjectProvider id={id.toLowerCase()} exit={paths.tribe()} skeleton={<PageSkeleton />}>
      <ProjectTabs />
    </ProjectProvider>
  );
}
