import { PanelTop } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { matchRoute, useLocation, useRouter } from 'wouter';
import { t } from '@contract/message-text';
import { asLowerCase } from '@contract/messages';
import { isClient } from '@contract/people';
import { factsOf, isDrawerKind } from '@contract/record-kinds';
import { boardInAddress } from '@/lib/api/early-reads';
import { useCommands } from '@/lib/commands';
import { useDrawers } from '@/lib/drawers';
import { lazy, usePreload } from '@/lib/lazy';
import { useLive, usePreloaded } from '@/lib/live/hooks';
import { CREATE, paths } from '@/lib/paths';
import type { ProjectTab } from '@/lib/registry/feature';
import { useRegistry } from '@/lib/registry/registry';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { Chip } from '@/ui/Chip';
import { PageSkeleton } from '@/ui/Page';
import { Tabs } from '@/ui/Tabs';
import { useProject } from '../projects/project-context';
import { ProjectHeader } from '../projects/ProjectHeader';
import { ProjectProvider } from '../projects/ProjectProvider';
import { canCreateIn } from '../records/NewRecordDrawer';
import { RecordDrawers } from '../records/RecordDrawers';
import { boardPreload, tabCountsQuery } from './queries';
import { RedirectToRecord } from '../records/RedirectToRecord';

const WorkImportDrawer = lazy(() => import('../imports/WorkImportDrawer'));

function useProjectCommands(tabs: ProjectTab[], switchTo: (tab: string) => void): void {
  const { me } = useStudio();
  const { project } = useProject();
  const { quickCreate, kinds } = useRegistry();
  const drawers = useDrawers();
  useCommands(() => [
    ...tabs.map(({ value, label }) => ({
      entry: {
        label: t('{tab} of this project', { tab: label }),
        icon: PanelTop,
        group: t('Project'),
      },
      run: () => switchTo(value),
    })),
    // Clients have no Quick create, which gives everyone else these commands.
    ...quickCreate.flatMap(({ value, label, icon, shortcut }) =>
      isClient(me) && isDrawerKind(value) && canCreateIn(project, me, kinds[value])
        ? {
            entry: {
              label: t('New {noun}', { noun: asLowerCase(label) }),
              icon,
              group: t('Create'),
            },
            shortcut,
            run: () => drawers.open(value, CREATE),
          }
        : [],
    ),
  ]);
}

function ProjectTabs(): ReactNode {
  const { me } = useStudio();
  const { project, canWork } = useProject();
  const url = useUrlState();
  const [path] = useLocation();
  const { parser } = useRouter();
  const { stack } = useDrawers();
  const counts = useLive(tabCountsQuery(project.id)).data;
  const tabs = useRegistry().projectTabs.filter(({ isFor }) => isFor?.(me, project) ?? true);

  const chosen = tabs.find(({ value }) => value === url.text('t'));
  const withOwnDrawer = tabs.find(
    ({ drawerPath }) => drawerPath && matchRoute(parser, drawerPath(project.id), path)[0],
  );
  // A link to a bug opens over the Bugs tab, and closes to it.
  const implied =
    withOwnDrawer ?? tabs.find(({ value }) => value === (stack?.[0] && factsOf(stack[0].kind).tab));
  const keepImplied = useEffectEvent(() => url.set({ t: implied?.value }, { replace: true }));
  useEffect(() => {
    if (!chosen && implied) keepImplied();
  }, [chosen, implied]);

  // Drops the filters, since each tab has its own.
  const switchTo = (value: string): void =>
    url.replaceAll({ t: value, week: url.text('week'), view: url.text('view') });
  useProjectCommands(tabs, switchTo);

  const tab = chosen ?? implied ?? tabs[0];
  if (!tab) return null;
  const strip = tabs.map(({ value, label, badge }) => {
    const { count, tone } = badge?.(me) ?? {};
    const total = count && counts?.[count];
    return { value, label, extra: !!total && <Chip tone={tone}>{String(total)}</Chip> };
  });
  return (
    <>
      <ProjectHeader
        tabs={<Tabs label={t('Project')} tabs={strip} value={tab.value} onChange={switchTo} />}
      />

      <tab.Screen />

      {!withOwnDrawer && <RecordDrawers />}
      {canWork && url.text('import') && <WorkImportDrawer />}
    </>
  );
}

export default function ProjectPage({ id }: { id: string }): ReactNode {
  const board = boardInAddress();
  const opened = useDrawers().stack?.at(-1);
  usePreload([useRegistry().projectTabs[0]?.Screen], 0);
  if (!usePreloaded(board && boardPreload(board))) return <PageSkeleton />;
  return (
    <ProjectProvider
      id={id}
      exit={paths.tribe()}
      skeleton={<PageSkeleton />}
      missing={opened && <RedirectToRecord {...opened} projectId={id} />}
    >
      <ProjectTabs />
    </ProjectProvider>
  );
}
