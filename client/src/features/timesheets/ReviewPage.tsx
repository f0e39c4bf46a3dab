import { validate as isUuid } from 'uuid';
import { formatDay, formatShortDay } from '@contract/dates';
import { t } from '@contract/message-text';
import { TIMESHEET_REVIEW_PATH, timesheetReviewPath } from '@contract/pages';
import { canBillProject } from '@contract/projects';
import { TIMESHEET_STATUS_LABELS, TIMESHEET_STATUSES } from '@contract/timesheets';
import { useWorkerOptions } from '@/features/members/person-options';
import { projectOptionsQuery } from '@/features/projects/queries';
import { formatHours } from '@/lib/format';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { pageIn, useUrlState } from '@/lib/url-state';
import { PersonName, ProjectName } from '@/ui/Avatar';
import { Chip } from '@/ui/Chip';
import { PageBody, Toolbar } from '@/ui/Page';
import { labelled, named } from '@/ui/Picker';
import { EmptyState, NoMatches } from '@/ui/States';
import { LiveTable } from '@/ui/Table';
import { type Facet, FacetFilter } from '@/ui/fields/FacetFilter';
import type { TableColumn } from '@/ui/table-parts';
import { SheetCards } from './SheetCard';
import { SheetDrawer } from './SheetDrawer';
import { TimesheetHeader } from './TimesheetHeader';
import './Timesheets.css';
import { Timer } from 'lucide-react';
import { type ReactNode } from 'react';
import { Link } from 'wouter';
import { sheetsQuery, type Timesheet } from './queries';
import { SheetStatus } from './sheet-words';

const PAGE_SIZE = 20;
const MOST_WAITING = 60;

export default function ReviewPage({ openId }: { openId?: string }): ReactNode {
  const { me } = useStudio();
  const url = useUrlState();
  const projects = (useLive(projectOptionsQuery).data?.data ?? []).filter((project) =>
    canBillProject(me, project),
  );
  const filter = {
    project_id: url.valid('project', isUuid),
    member_id: url.valid('member', isUuid),
  };
  const statuses = url.choices('status', TIMESHEET_STATUSES);
  const waiting = useLive(sheetsQuery({ ...filter, is_waiting: true, limit: MOST_WAITING })).data;
  const sheets = useLive(
    sheetsQuery({ ...filter, statuses, limit: PAGE_SIZE, page: pageIn(url) }),
    { keepsPrevious: true },
  );

  const columns: TableColumn<Timesheet>[] = [
    {
      header: t('Member'),
      cell: ({ id, member, project, week_time_id }) => (
        <>
          <Link className="row" href={url.keeping(timesheetReviewPath(id))}>
            <PersonName person={member} />
          </Link>
          <div className="narrow-only truncate muted small">
            {formatShortDay(week_time_id)} · {project.name}
          </div>
        </>
      ),
    },
    {
      header: t('Project'),
      isWideOnly: true,
      cell: ({ project }) => <ProjectName project={project} />,
    },
    {
      header: t('Week'),
      width: 104,
      isWideOnly: true,
      cell: ({ week_time_id }) => formatDay(week_time_id),
    },
    {
      header: t('Planned'),
      width: 100,
      isNumeric: true,
      isWideOnly: true,
      cell: ({ allocated_hours }) => formatHours(allocated_hours),
    },
    {
      header: t('Billable'),
      width: 100,
      isNumeric: true,
      isWideOnly: true,
      cell: ({ billable_hours }) => formatHours(billable_hours),
    },
    { header: t('Hours'), width: 76, isNumeric: true, cell: ({ hours }) => formatHours(hours) },
    { header: t('Status'), width: 120, cell: ({ status }) => <SheetStatus status={status} /> },
  ];
  const facets: Facet[] = [
    {
      name: 'status',
      title: t('Status'),
      options: labelled(TIMESHEET_STATUSES, TIMESHEET_STATUS_LABELS),
      isMultiple: true,
    },
    { name: 'project', title: t('Project'), options: named(projects) },
    { name: 'member', title: t('Member'), options: useWorkerOptions() },
  ];
  const empty =
    statuses || filter.project_id || filter.member_id ? (
      <NoMatches icon={Timer} title={t('Nothing matches')} />
    ) : (
      <EmptyState
        icon={Timer}
        title={t('No timesheets yet')}
        hint={t('They appear here as people log hours in your projects.')}
      />
    );

  return (
    <>
      <TimesheetHeader value={TIMESHEET_REVIEW_PATH} />
      <Toolbar>
        <FacetFilter facets={facets} />
      </Toolbar>
      <PageBody>
        <div className="stack">
          {!!waiting?.total && (
            <section className="stack" aria-label={t('Waiting for you')} tabIndex={-1}>
              <h2>
                {t('Waiting for you')} <Chip>{String(waiting.total)}</Chip>
              </h2>
              <div className="sheet-cards">
                <SheetCards sheets={waiting.data} />
              </div>
            </section>
          )}
          <LiveTable
            label={t('Timesheets')}
            from={sheets}
            pageSize={PAGE_SIZE}
            columns={columns}
            onRowClick={({ id }) => url.go(timesheetReviewPath(id))}
            empty={empty}
          />
        </div>
      </PageBody>
      {openId && (
        <SheetDrawer
          key={openId}
          id={openId.toLowerCase()}
          onClose={() => url.go(TIMESHEET_REVIEW_PATH, { replace: true })}
        />
      )}
    </>
  );
}
