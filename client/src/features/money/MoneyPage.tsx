import { useLocation } from 'wouter';
import { ReceiptText } from 'lucide-react';
import { type ReactNode } from 'react';
import { STATEMENT_STATUS_LABELS, STATEMENT_STATUSES } from '@contract/billing';
import { t } from '@contract/message-text';
import { MONEY_PATH } from '@contract/pages';
import { BrowseProjects } from '@/features/projects/BrowseProjects';
import { useUrlState } from '@/lib/url-state';
import { PageBody, PageHeader, Toolbar } from '@/ui/Page';
import { labelled } from '@/ui/Picker';
import { EmptyState, NoMatches } from '@/ui/States';
import { Tabs } from '@/ui/Tabs';
import { type Facet, FacetFilter } from '@/ui/fields/FacetFilter';
import { CostRates } from './CostRates';
import { StatementTable } from './StatementTable';
import { StudioProjects } from './StudioProjects';
import { StudioUtilisation } from './StudioUtilisation';

const STATUS_FACET: Facet = {
  name: 'status',
  title: t('Status'),
  options: labelled(STATEMENT_STATUSES, STATEMENT_STATUS_LABELS),
  isMultiple: true,
};

function StudioStatements(): ReactNode {
  const statuses = useUrlState().choices('status', STATEMENT_STATUSES);
  const empty = statuses ? (
    <NoMatches icon={ReceiptText} title={t('Nothing matches')} />
  ) : (
    <EmptyState
      icon={ReceiptText}
      title={t('No statements yet')}
      hint={t("Draft one on a project's Money tab.")}
    >
      <BrowseProjects />
    </EmptyState>
  );
  return (
    <>
      <Toolbar>
        <FacetFilter facets={[STATUS_FACET]} />
      </Toolbar>
      <PageBody>
        <StatementTable filter={{ statuses }} empty={empty} />
      </PageBody>
    </>
  );
}

const FIRST_TAB = { value: 'projects', label: t('Projects'), Screen: StudioProjects };
const TABS = [
  FIRST_TAB,
  { value: 'utilisation', label: t('Utilisation'), Screen: StudioUtilisation },
  { value: 'statements', label: t('Statements'), Screen: StudioStatements },
  { value: 'rates', label: t('Cost rates'), Screen: CostRates },
];

export default function MoneyPage({ openId }: { openId?: string }): ReactNode {
  const [, navigate] = useLocation();
  const { value, Screen } = TABS.find((tab) => tab.value === openId) ?? FIRST_TAB;
  return (
    <>
      <PageHeader
        title={t('Money')}
        tabs={
          <Tabs
            label={t('Money')}
            tabs={TABS}
            value={value}
            onChange={(next) => navigate(`${MONEY_PATH}/${next}`)}
          />
        }
      />
      <Screen />
    </>
  );
}
