import { CalendarRange } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Page } from '@/lib/api/types';
import type { Loadable } from '@/lib/live/hooks';
import { useUrlState } from '@/lib/url-state';
import { Button } from '@/ui/Button';
import { PageBody, PageHeader, Toolbar } from '@/ui/Page';
import { Pager } from '@/ui/Pager';
import { EmptyState, Loaded } from '@/ui/States';
import { Tabs } from '@/ui/Tabs';
import { type Facet, FacetFilter } from '@/ui/fields/FacetFilter';
import { FindBox } from '@/ui/fields/FindBox';
import { t } from '@contract/message-text';
import { RESOURCE_PATHS } from '@contract/pages';
import { BrowseProjects } from '../projects/BrowseProjects';
import { BookButton } from './Booking';
import { LoadLegend } from './Loads';
import { PlanImport } from './PlanImport';
import { type PlanRange, PlanWeeks } from './PlanWeeks';
import { PLANS_PAGE_SIZE } from './queries';

const TABS = [
  { value: RESOURCE_PATHS.teammates, label: t('By teammate') },
  { value: RESOURCE_PATHS.projects, label: t('By project') },
  { value: RESOURCE_PATHS.timeline, label: t('Timeline') },
];

interface PlansPageProps<Plan> {
  range: PlanRange;
  facets: Facet[];
  plans: Loadable<Page<Plan>>;
  children: (plans: Plan[]) => ReactNode;
}

export function PlansPage<Plan>({
  range,
  facets,
  plans,
  children,
}: PlansPageProps<Plan>): ReactNode {
  const url = useUrlState();
  const [path, navigate] = useLocation();
  const weeks = new URLSearchParams(
    ['from', 'weeks'].flatMap((name) => url.list(name)?.map((value) => [name, value]) ?? []),
  );
  const inSameWeeks = (next: string): string => (weeks.size > 0 ? `${next}?${weeks}` : next);
  const isFiltered = ['q', 'page', ...facets.map(({ name }) => name)].some((name) =>
    url.text(name),
  );
  return (
    <>
      <PageHeader
        title={t('Resources')}
        tabs={
          <Tabs
            label={t('Resources')}
            tabs={TABS}
            value={path}
            onChange={(next) => navigate(inSameWeeks(next))}
          />
        }
      />
      <Toolbar
        actions={
          path !== RESOURCE_PATHS.timeline && (
            <>
              <PlanImport />
              <BookButton />
            </>
          )
        }
      >
        <PlanWeeks range={range} />
        <FacetFilter facets={facets} />
        <FindBox />
      </Toolbar>
      <PageBody>
        <Loaded from={plans}>
          {({ data, total }) =>
            data.length === 0 ? (
              <EmptyState
                icon={CalendarRange}
                title={isFiltered ? t('Nothing matches') : t('No project is running')}
              >
                {isFiltered ? (
                  <Button onClick={() => navigate(inSameWeeks(path))}>{t('Clear filters')}</Button>
                ) : (
                  <BrowseProjects />
                )}
              </EmptyState>
            ) : (
              <div className="plans">
                {children(data)}
                {path !== RESOURCE_PATHS.timeline && <LoadLegend />}
                <Pager total={total} pageSize={PLANS_PAGE_SIZE} />
              </div>
            )
          }
        </Loaded>
      </PageBody>
    </>
  );
}
