import type { ReactNode } from 'react';
import { ASSIGNEE_SCOPES, type AssigneeScope } from '@contract/management-goals';
import { t } from '@contract/message-text';
import type { Words } from '@contract/messages';
import { MEMBER_LEVEL_LABELS } from '@contract/people';
import { type UrlState, useUrlState } from '@/lib/url-state';
import { type Facet, FacetFilter } from '@/ui/fields/FacetFilter';
import { FindBox } from '@/ui/fields/FindBox';
import type { Option } from '@/ui/Option';
import { labelled } from '@/ui/Picker';
import { Tabs } from '@/ui/Tabs';

const SCOPE_LABELS: Record<AssigneeScope, Words> = {
  ALL: t('All'),
  ME: t('Me'),
  PERSONAL: MEMBER_LEVEL_LABELS.Personal,
  LEAD: MEMBER_LEVEL_LABELS.Lead,
  MANAGER: MEMBER_LEVEL_LABELS.Manager,
};

interface AssigneeFilter {
  name?: string;
  scope?: AssigneeScope;
  assignee_id?: string;
}

export const assigneeFilterIn = (url: UrlState): AssigneeFilter => ({
  name: url.text('q'),
  scope: url.choice('scope', ASSIGNEE_SCOPES),
  assignee_id: url.ids('assignee')?.[0],
});

/** The toolbar of the lists of goals and of KPIs, each of which adds its own facets. */
export function AssignedFilters({
  people,
  facets,
}: {
  people: Option[];
  facets: Facet[];
}): ReactNode {
  const url = useUrlState();
  const { scope } = assigneeFilterIn(url);
  const levels = labelled(['PERSONAL', 'LEAD', 'MANAGER'], SCOPE_LABELS);
  return (
    <>
      <Tabs
        label={t('Scope')}
        variant="segments"
        tabs={labelled<AssigneeScope>(['ALL', 'ME'], SCOPE_LABELS)}
        value={scope === 'ME' ? 'ME' : 'ALL'}
        onChange={(next) => url.set({ scope: next === 'ME' ? next : null, page: null })}
      />
      <FacetFilter
        facets={[
          ...facets,
          { name: 'scope', title: t("Assignee's level"), options: levels },
          { name: 'assignee', title: t('Assignee'), options: people },
        ]}
      />
      <FindBox />
    </>
  );
}
