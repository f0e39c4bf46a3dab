import { Users } from 'lucide-react';
import { type ReactNode } from 'react';
import { Link } from 'wouter';
import { inForceOn } from '@contract/billing';
import { formatDay } from '@contract/dates';
import { t } from '@contract/message-text';
import { formatMoney } from '@contract/numbers';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { pageIn, useUrlState } from '@/lib/url-state';
import { PersonName } from '@/ui/Avatar';
import { Chip } from '@/ui/Chip';
import { PageBody, Toolbar } from '@/ui/Page';
import { NoMatches } from '@/ui/States';
import { LiveTable } from '@/ui/Table';
import { FindBox } from '@/ui/fields/FindBox';
import type { TableColumn } from '@/ui/table-parts';
import { CostRateDrawer } from './CostRateDrawer';
import { memberRatesQuery } from './queries';

const PAGE_SIZE = 50;

export function CostRates(): ReactNode {
  const url = useUrlState();
  const { today } = useStudio();
  const members = useLive(
    memberRatesQuery({ name: url.text('q'), limit: PAGE_SIZE, page: pageIn(url) }),
    { keepsPrevious: true },
  );
  const opened = members.data?.data.find(({ id }) => id === url.text('member'));

  const columns: TableColumn<Schemas['MemberRates']>[] = [
    {
      header: t('Member'),
      cell: (member) => (
        <Link className="row" href={url.hrefWith({ member: member.id })}>
          <PersonName person={member} />
          {!member.is_active && <Chip>{t('Has left')}</Chip>}
        </Link>
      ),
    },
    {
      header: t('Cost of an hour'),
      width: 140,
      isNumeric: true,
      cell: ({ rates }) => {
        const current = inForceOn(rates, today);
        return current ? formatMoney(current.rate) : <span className="muted">{t('None')}</span>;
      },
    },
    {
      header: t('Effective from'),
      isWideOnly: true,
      cell: ({ rates }) => {
        const [current, next] = [
          inForceOn(rates, today),
          rates.find(({ effective_from }) => effective_from > today),
        ];
        const coming =
          next &&
          t('{amount} from {day}', {
            amount: formatMoney(next.rate),
            day: formatDay(next.effective_from),
          });
        return (
          <>
            {current && formatDay(current.effective_from)}{' '}
            {coming && <Chip tone="info">{coming}</Chip>}
          </>
        );
      },
    },
    {
      header: t('Hours without a rate'),
      width: 160,
      isNumeric: true,
      isWideOnly: true,
      cell: ({ uncosted_hours }) =>
        uncosted_hours > 0 && <Chip tone="warning">{formatHours(uncosted_hours)}</Chip>,
    },
  ];
  return (
    <>
      <Toolbar
        actions={
          <span className="muted small wide-only">
            {t('Only execs and the Accountant see these.')}
          </span>
        }
      >
        <FindBox />
      </Toolbar>
      <PageBody>
        <LiveTable
          label={t('Cost rates')}
          from={members}
          pageSize={PAGE_SIZE}
          columns={columns}
          onRowClick={({ id }) => url.set({ member: id })}
          empty={<NoMatches icon={Users} title={t('Nothing matches')} />}
        />
      </PageBody>
      {opened && (
        <CostRateDrawer
          member={opened}
          onClose={() => url.set({ member: null }, { replace: true })}
        />
      )}
    </>
  );
}
