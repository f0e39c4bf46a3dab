import { CircleCheck, SearchX, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Redirect, useLocation, useSearch } from 'wouter';
import { t } from '@contract/message-text';
import { exportOf } from '@/lib/files/use-export';
import { usePaged, useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { Chip } from '@/ui/Chip';
import { ExportButton } from '@/ui/ExportButton';
import { PageHeader, PageBody, PageSkeleton } from '@/ui/Page';
import { ShowMore } from '@/ui/ShowMore';
import { Loaded, EmptyState, Skeleton } from '@/ui/States';
import { Tabs } from '@/ui/Tabs';
import { PinButton } from '../pins/PinButton';
import { PageDrawers } from '../records/PageDrawers';
import { listingIn, BUILT_IN_VIEWS, OPEN_VIEW, workPath, searchOf, LATE_WORK } from './listing';
import { type View, viewsQuery, workItemsQuery, type WorkListing } from './queries';
import { useWorkChanges } from './use-work-changes';
import { ViewControls } from './ViewControls';
import { WorkActions } from './WorkActions';
import { WorkList } from './WorkList';
import { WorkToolbar } from './WorkToolbar';

function Work({ views }: { views: View[] }): ReactNode {
  const url = useUrlState();
  const [, navigate] = useLocation();
  const listing = listingIn(url);
  const list = usePaged(workItemsQuery(listing, useStudio().today));
  const { change, shown } = useWorkChanges();
  const page = list.data && { ...list.data, data: list.data.data.map(shown) };

  const all = [...BUILT_IN_VIEWS, ...views];
  const base = all.find(({ id }) => id === url.text('view')) ?? OPEN_VIEW;
  const saved = views.find(({ id }) => id === base.id);
  const open = (id: string): void =>
    navigate(workPath(all.find((view) => view.id === id)?.query ?? {}, id));
  const empty =
    searchOf(listing) === searchOf(LATE_WORK) ? (
      <EmptyState icon={CircleCheck} title={t('Nothing is late')} />
    ) : (
      <EmptyState icon={SearchX} title={t('No task or bug matches')} />
    );

  return (
    <>
      <PageHeader
        title={saved?.name ?? t('All work')}
        badges={
          saved && (
            <>
              <PinButton id={saved.id} />
              {saved.project && (
                <Chip icon={Users} title={t('Shared by {name}', { name: saved.creator.name })}>
                  {saved.project.name}
                </Chip>
              )}
            </>
          )
        }
        tabs={
          <Tabs
            label={t('Views')}
            tabs={all.map(({ id, name }) => ({ value: id, label: name }))}
            value={base.id}
            onChange={open}
          />
        }
      />
      <WorkToolbar
        items={page?.data ?? []}
        listing={listing}
        actions={
          <>
            <ViewControls listing={listing} base={base} saved={saved} />
            <ExportButton request={exportOf('/v1/work-items/export', { query: listing })} />
          </>
        }
      />
      <WorkActions items={page?.data ?? []} change={change}>
        <PageBody>
          <Loaded from={{ ...list, data: page }} skeleton={<Skeleton rows={8} />}>
            {(loaded) =>
              loaded.total === 0 ? (
                empty
              ) : (
                <div className="stack">
                  <WorkList page={loaded} listing={listing} />
                  <ShowMore list={list} />
                </div>
              )
            }
          </Loaded>
        </PageBody>
      </WorkActions>
      <PageDrawers />
    </>
  );
}

/** A link names a view as `open`. The address then gets its filters, where they can be changed. */
export default function WorkPage(): ReactNode {
  const url = useUrlState();
  const [path] = useLocation();
  const search = useSearch();
  const views = useLive(viewsQuery);
  const wantedId = url.text('open') ?? (search ? undefined : OPEN_VIEW.id);
  const redirectTo = (view: { id: string; query: WorkListing } | undefined): ReactNode => (
    <Redirect replace to={view ? `${path}?${searchOf(view.query, view.id)}` : paths.notFound} />
  );
  const builtIn = BUILT_IN_VIEWS.find(({ id }) => id === wantedId);
  if (builtIn) return redirectTo(builtIn);
  if (!wantedId) return <Work views={views.data ?? []} />;
  return (
    <Loaded from={views} skeleton={<PageSkeleton />}>
      {(loaded) => redirectTo(loaded.find(({ id }) => id === wantedId))}
    </Loaded>
  );
}
