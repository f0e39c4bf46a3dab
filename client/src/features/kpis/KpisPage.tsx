import { Gauge } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { kpiPath, KPIS_PATH } from '@contract/pages';
import { t } from '@contract/message-text';
import { FREQUENCIES } from '@contract/recurrence';
import { AssignedFilters, assigneeFilterIn } from '@/features/management-goals/AssignedFilters';
import { useStaffOptions } from '@/features/members/person-options';
import { FREQUENCY_OPTIONS } from '@/features/records/RepeatField';
import { useLive } from '@/lib/live/hooks';
import { CREATE } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { pageIn, useUrlState } from '@/lib/url-state';
import { useIsNarrow } from '@/lib/use-is-narrow';
import { AvatarGroup } from '@/ui/Avatar';
import { NewButton } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { PageBody, PageHeader, Toolbar } from '@/ui/Page';
import { labelled } from '@/ui/Picker';
import { EmptyState, NoMatches } from '@/ui/States';
import { LiveTable } from '@/ui/Table';
import { type TableColumn, TitleCell } from '@/ui/table-parts';
import { Attainment, targetInWords } from './Figures';
import { KpiDrawer } from './KpiDrawer';
import { type Kpi, KPIS_PAGE_SIZE, kpisQuery } from './queries';

const STATES = ['running', 'stopped'] as const;
const STATE_OPTIONS = labelled(STATES, { running: t('Running'), stopped: t('Stopped') });

/** The user's own progress, or the only assignee's; otherwise how many reached the target. */
function PresentProgress({ kpi }: { kpi: Kpi }): ReactNode {
  const { me } = useStudio();
  const { progress } = kpi;
  if (!kpi.is_running) return <Chip>{t('Stopped')}</Chip>;
  const single = progress.find(({ member }) => member.id === me.id || progress.length === 1);
  if (single) return <Attainment label={kpi.name} figures={single} target={kpi.value} />;
  if (progress.every(({ value }) => value === null))
    return <span className="muted small">{t('No data')}</span>;
  const reached = progress.filter(({ value }) => value !== null && value >= kpi.value);
  return (
    <span className="muted small">
      {t('{count} of {total} on target', { count: reached.length, total: progress.length })}
    </span>
  );
}

const columnsWith = (hrefOf: (id: string) => string, isNarrow: boolean): TableColumn<Kpi>[] => [
  {
    header: t('Name'),
    cell: (kpi) => (
      <TitleCell icon={<Gauge className="muted wide-only" aria-hidden />} note={targetInWords(kpi)}>
        <Link href={hrefOf(kpi.id)} className="truncate">
          {kpi.name}
        </Link>
      </TitleCell>
    ),
  },
  { header: t('Code'), width: 130, isWideOnly: true, cell: ({ code }) => code },
  {
    header: t('Assignees'),
    width: 140,
    isWideOnly: true,
    cell: ({ assignees }) => <AvatarGroup people={assignees} most={4} />,
  },
  {
    header: t('This period'),
    width: isNarrow ? 140 : 280,
    cell: (kpi) => <PresentProgress kpi={kpi} />,
  },
];

export default function KpisPage({ openId }: { openId?: string }): ReactNode {
  const url = useUrlState();
  const { today } = useStudio();
  const isNarrow = useIsNarrow();
  const people = useStaffOptions();
  const state = url.choice('state', STATES);
  const chosen = {
    ...assigneeFilterIn(url),
    frequency: url.choice('frequency', FREQUENCIES),
    is_running: state && state === 'running',
  };
  const kpis = useLive(kpisQuery({ ...chosen, page: pageIn(url) }, today), { keepsPrevious: true });
  const open = (id: string): void => url.go(kpiPath(id));

  const newKpi = <NewButton onClick={() => open(CREATE)}>{t('New KPI')}</NewButton>;
  const empty = Object.values(chosen).some((value) => value !== undefined) ? (
    <NoMatches icon={Gauge} title={t('No KPI matches')} />
  ) : (
    <EmptyState
      icon={Gauge}
      title={t('No KPIs')}
      hint={t('A KPI gives its assignees a figure to reach each week or month.')}
    >
      {newKpi}
    </EmptyState>
  );

  return (
    <>
      <PageHeader title={t('KPIs')} />
      <Toolbar actions={newKpi}>
        <AssignedFilters
          people={people}
          facets={[
            { name: 'state', title: t('State'), options: STATE_OPTIONS },
            { name: 'frequency', title: t('Frequency'), options: FREQUENCY_OPTIONS },
          ]}
        />
      </Toolbar>
      <PageBody>
        <LiveTable
          label={t('KPIs')}
          from={kpis}
          pageSize={KPIS_PAGE_SIZE}
          columns={columnsWith((id) => url.keeping(kpiPath(id)), isNarrow)}
          onRowClick={({ id }) => open(id)}
          empty={empty}
        />
      </PageBody>
      {openId && <KpiDrawer id={openId} onClose={() => url.go(KPIS_PATH, { replace: true })} />}
    </>
  );
}
