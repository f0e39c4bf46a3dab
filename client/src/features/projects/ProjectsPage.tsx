import { CircleDot, FolderKanban } from 'lucide-react';
import { type ReactNode } from 'react';
import { Route, useLocation } from 'wouter';
import { t } from '@contract/message-text';
import { ALL_TRIBES_SLUG, isClient, isStaff, type Viewer } from '@contract/people';
import { PRIORITIES } from '@contract/priority';
import {
  canCreateProjects,
  overseesAllProjects,
  PROJECT_STATUSES,
  PROJECT_TYPES,
  type ProjectSort,
  VISIBILITIES,
} from '@contract/projects';
import type { Page, Project } from '@/lib/api/types';
import { lazyAndPreloaded } from '@/lib/lazy';
import { useLive } from '@/lib/live/hooks';
import { onlyIf } from '@/lib/live/live-query';
import { CREATE, paths } from '@/lib/paths';
import { Slot } from '@/lib/registry/Slot';
import { useStudio } from '@/lib/studio';
import { pageIn, type UrlState, useUrlState } from '@/lib/url-state';
import { useIsNarrow } from '@/lib/use-is-narrow';
import { Button, NewButton } from '@/ui/Button';
import { type Facet, FacetFilter } from '@/ui/fields/FacetFilter';
import { FindBox } from '@/ui/fields/FindBox';
import { FilterButton } from '@/ui/fields/SelectField';
import { SortFilter, sortIn, type SortOptions } from '@/ui/fields/SortFilter';
import { PageBody, PageHeader, Toolbar } from '@/ui/Page';
import { toggled } from '@/ui/Picker';
import { PlainTable } from '@/ui/PlainTable';
import { PRIORITY_OPTIONS } from '@/ui/Priority';
import { EmptyState, Loaded, Skeleton } from '@/ui/States';
import { Tabs } from '@/ui/Tabs';
import { personOptions } from '../members/person-options';
import { memberOptionsQuery } from '../members/queries';
import { TrashButton } from '../trash/TrashButton';
import { projectColumns } from './project-columns';
import { STATUS_OPTIONS, TYPE_OPTIONS, VISIBILITY_OPTIONS } from './project-labels';
import { healthQuery, type ProjectFilter, PROJECTS_PAGE_SIZE, projectsQuery } from './queries';
import './ProjectsTable.css';

const NewProjectDrawer = lazyAndPreloaded(() => import('./NewProjectDrawer'));

/** The columns' headers choose among these too. The menu has the orders that no column shows. */
const CLIENT_SORT_OPTIONS: SortOptions<ProjectSort> = [
  { value: 'priority.DESC', label: t('Priority') },
  { value: 'priority.ASC', label: t('Lowest priority') },
  { value: 'name.ASC', label: t('Name') },
  { value: 'name.DESC', label: t('Name, Z to A') },
  { value: 'start_date.DESC', label: t('Latest start') },
  { value: 'start_date.ASC', label: t('Earliest start') },
  { value: 'updated_at.DESC', label: t('Recently changed') },
];

const SORT_OPTIONS: SortOptions<ProjectSort> = [
  ...CLIENT_SORT_OPTIONS,
  { value: 'tier.DESC', label: t('Tribe tier') },
];

const FACETS: Facet[] = [
  { name: 'priority', title: t('Priority'), options: PRIORITY_OPTIONS, isMultiple: true },
  { name: 'type', title: t('Type'), options: TYPE_OPTIONS, isMultiple: true },
  { name: 'visibility', title: t('Visibility'), options: VISIBILITY_OPTIONS },
];

const NO_FILTERS = {
  q: null,
  status: '',
  priority: null,
  type: null,
  visibility: null,
  manager: null,
  page: null,
};

/** Clients and Freelancers see only their own few projects, so none is hidden at first. */
function filterIn(url: UrlState, viewer: Viewer): ProjectFilter {
  const { field: sort_by, direction: sort_name } = sortIn(url, SORT_OPTIONS);
  return {
    tribe: url.text('tribe'),
    name: url.text('q'),
    statuses: url.choices('status', PROJECT_STATUSES) ?? (isStaff(viewer) ? ['IN_PROGRESS'] : []),
    priorities: url.choices('priority', PRIORITIES),
    types: url.choices('type', PROJECT_TYPES),
    visibility: url.choice('visibility', VISIBILITIES),
    project_manager_id: url.ids('manager')?.[0],
    sort_by,
    sort_name,
    page: pageIn(url),
  };
}

/** Only staff may read the directory, and so filter by manager. */
function StaffFacets(): ReactNode {
  const staff = useLive(memberOptionsQuery).data?.data.filter(({ permissions }) =>
    permissions.includes('Member'),
  );
  return (
    <FacetFilter
      facets={[
        ...FACETS,
        { name: 'manager', title: t('Project manager'), options: personOptions(staff ?? []) },
      ]}
    />
  );
}

function NoProjects({ createButton }: { createButton: ReactNode }): ReactNode {
  const url = useUrlState();
  const unfiltered = useLive(projectsQuery({ tribe: url.text('tribe') }));
  const hint = createButton
    ? t('A project holds weekly goals and their tasks.')
    : t('Projects appear here when you are added to them.');
  return (
    <Loaded from={unfiltered}>
      {({ total }) =>
        total > 0 ? (
          <EmptyState
            icon={FolderKanban}
            title={t('No project matches')}
            hint={t('The filters hide the others.')}
          >
            <Button onClick={() => url.set(NO_FILTERS)}>{t('Show all projects')}</Button>
          </EmptyState>
        ) : (
          <EmptyState icon={FolderKanban} title={t('No projects yet')} hint={hint}>
            {createButton}
          </EmptyState>
        )
      }
    </Loaded>
  );
}

function ProjectsTable({ page }: { page: Page<Project> }): ReactNode {
  const { today } = useStudio();
  const [, navigate] = useLocation();
  const ids = page.data.map(({ id }) => id);
  const health = useLive(onlyIf(ids.length > 0, healthQuery(ids, today)), { keepsPrevious: true });
  return (
    <div className="projects-table">
      <PlainTable
        label={t('Projects')}
        page={page}
        pageSize={PROJECTS_PAGE_SIZE}
        sort={sortIn(useUrlState(), SORT_OPTIONS)}
        columns={projectColumns(today, health.data?.data ?? [], useIsNarrow())}
        onRowClick={({ id }) => navigate(paths.project(id))}
      />
    </div>
  );
}

export default function ProjectsPage(): ReactNode {
  const { me, tribes } = useStudio();
  const url = useUrlState();
  const filter = filterIn(url, me);
  const projects = useLive(projectsQuery(filter), { keepsPrevious: true });

  const statuses = filter.statuses ?? [];
  const tabs = [
    { value: ALL_TRIBES_SLUG, label: t('All projects') },
    ...tribes.map(({ slug, name }) => ({ value: slug, label: name })),
  ];
  const createPath = `${paths.projects}/${CREATE}`;
  const createButton = canCreateProjects(me) && (
    <NewButton onClick={() => url.go(createPath)}>{t('New project')}</NewButton>
  );

  return (
    <>
      <PageHeader
        title={isClient(me) ? t('Projects') : t('Tribes')}
        aside={overseesAllProjects(me) && <TrashButton />}
        tabs={
          !isClient(me) && (
            <Tabs
              label={t('Tribe')}
              tabs={tabs}
              value={filter.tribe ?? ALL_TRIBES_SLUG}
              onChange={(tribe) => url.set({ tribe, page: null })}
            />
          )
        }
      />
      <Toolbar actions={createButton}>
        <FilterButton
          label={t('Status')}
          icon={CircleDot}
          options={STATUS_OPTIONS}
          chosen={statuses}
          staysOpen
          onPick={(status) => url.set({ status: toggled(statuses, status), page: null })}
        />
        {isStaff(me) ? <StaffFacets /> : <FacetFilter facets={FACETS} />}
        <SortFilter options={isClient(me) ? CLIENT_SORT_OPTIONS : SORT_OPTIONS} />
        <FindBox />
      </Toolbar>
      <PageBody>
        <Slot name="above-projects" />

        <Loaded from={projects} skeleton={<Skeleton height={50} />}>
          {(page) =>
            page.total > 0 ? (
              <ProjectsTable page={page} />
            ) : (
              <NoProjects createButton={createButton} />
            )
          }
        </Loaded>
      </PageBody>

      {canCreateProjects(me) && (
        <Route path={createPath}>
          <NewProjectDrawer />
        </Route>
      )}
    </>
  );
}
