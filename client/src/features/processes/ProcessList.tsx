import { Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatDay } from '@contract/dates';
import { t } from '@contract/message-text';
import { scheduleInWords } from '@contract/processes';
import { PROCESSES_PATH } from '@contract/pages';
import { BrowseProjects } from '@/features/projects/BrowseProjects';
import { workedProjectsQuery } from '@/features/projects/queries';
import { useLive } from '@/lib/live/hooks';
import { onlyIf } from '@/lib/live/live-query';
import { CREATE } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { pageIn, useUrlState } from '@/lib/url-state';
import { AvatarGroup } from '@/ui/Avatar';
import { Button, NewButton } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { FacetFilter } from '@/ui/fields/FacetFilter';
import { FindBox } from '@/ui/fields/FindBox';
import { PageBody, Toolbar } from '@/ui/Page';
import { labelled, named } from '@/ui/Picker';
import { EmptyState } from '@/ui/States';
import { LiveTable } from '@/ui/Table';
import { type TableColumn, TitleCell } from '@/ui/table-parts';
import { nameOf, personOf } from './process-values';
import { ProcessDrawer } from './ProcessDrawer';
import { type Process, PROCESSES_PAGE_SIZE, processesQuery } from './queries';
import './Processes.css';

const STATES = ['running', 'stopped'] as const;
const STATE_OPTIONS = labelled(STATES, { running: t('Running'), stopped: t('Stopped') });

function NextRun({ process: { next_run_date, is_resting } }: { process: Process }): ReactNode {
  const { today } = useStudio();
  if (!next_run_date) return <Chip>{t('Stopped')}</Chip>;
  if (is_resting)
    return <Chip title={t('Its project is not To do or In progress')}>{t('Resting')}</Chip>;
  if (next_run_date < today) return <Chip tone="warning">{t('Delayed')}</Chip>;
  return <Chip tone="success">{formatDay(next_run_date)}</Chip>;
}

const columnsWith = (
  hrefOf: (id: string) => string,
  showsProject: boolean,
): TableColumn<Process>[] => [
  {
    header: t('Name'),
    cell: (process) => (
      <TitleCell icon={<Workflow className="muted" aria-hidden />} note={scheduleInWords(process)}>
        <Link href={hrefOf(process.id)} className="truncate">
          {nameOf(process)}
        </Link>
      </TitleCell>
    ),
  },
  ...(showsProject
    ? [
        {
          header: t('Project'),
          width: 240,
          isWideOnly: true,
          cell: ({ project }: Process) =>
            project?.name ?? <span className="muted">{t('None')}</span>,
        },
      ]
    : []),
  {
    header: t('Participants'),
    width: 140,
    isWideOnly: true,
    cell: ({ participants }) => <AvatarGroup people={participants.map(personOf)} most={4} />,
  },
  {
    header: t('Last run'),
    width: 130,
    isWideOnly: true,
    cell: ({ previous_run_date }) =>
      previous_run_date ? (
        formatDay(previous_run_date)
      ) : (
        <span className="muted">{t('Never')}</span>
      ),
  },
  { header: t('Next run'), width: 124, cell: (process) => <NextRun process={process} /> },
];

interface ProcessListProps {
  projectId?: string;
  canCreate: boolean;
  /** A drawer's path is this and an id. */
  path: string;
  /** Where a drawer closes to. */
  home: string;
  openId?: string;
}

export function ProcessList({
  projectId,
  canCreate,
  path,
  home,
  openId,
}: ProcessListProps): ReactNode {
  const url = useUrlState();
  const projects = useLive(onlyIf(!projectId, workedProjectsQuery())).data?.data;
  const state = url.choice('state', STATES);
  const chosen = {
    name: url.text('q'),
    is_running: state && state === 'running',
    project_id: url.ids('project')?.[0],
  };
  const processes = useLive(
    processesQuery({ ...chosen, project_id: projectId ?? chosen.project_id, page: pageIn(url) }),
    { keepsPrevious: true },
  );
  const open = (id: string): void => url.go(`${path}/${id}`);

  const newProcess = canCreate && (
    <NewButton onClick={() => open(CREATE)}>{t('New process')}</NewButton>
  );
  const empty = Object.values(chosen).some((value) => value !== undefined) ? (
    <EmptyState icon={Workflow} title={t('No process matches')}>
      <Button onClick={() => url.set({ q: null, state: null, project: null, page: null })}>
        {t('Clear filters')}
      </Button>
    </EmptyState>
  ) : (
    <EmptyState
      icon={Workflow}
      title={t('No working processes')}
      hint={t('A process gives its participants a task on a fixed weekday, by itself.')}
    >
      {newProcess || (path === PROCESSES_PATH && <BrowseProjects />)}
    </EmptyState>
  );

  return (
    <>
      <Toolbar actions={newProcess}>
        <FacetFilter
          facets={[
            { name: 'state', title: t('State'), options: STATE_OPTIONS },
            { name: 'project', title: t('Project'), options: named(projects) },
          ]}
        />
        <FindBox />
      </Toolbar>
      <PageBody>
        <LiveTable
          label={t('Working processes')}
          from={processes}
          pageSize={PROCESSES_PAGE_SIZE}
          columns={columnsWith((id) => url.keeping(`${path}/${id}`), !projectId)}
          onRowClick={({ id }) => open(id)}
          empty={empty}
        />
      </PageBody>
      {openId && (
        <ProcessDrawer
          key={openId}
          id={openId.toLowerCase()}
          projectId={projectId}
          onClose={() => url.go(home, { replace: true })}
        />
      )}
    </>
  );
}
