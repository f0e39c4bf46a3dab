import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import { useProject } from '@/features/projects/project-context';
import { formatHours } from '@/lib/format';
import { allLoaded, useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { NewButton } from '@/ui/Button';
import { PageBody, Toolbar } from '@/ui/Page';
import { Loaded } from '@/ui/States';
import { BillingModal } from './BillingModal';
import { BillingPanel } from './BillingPanel';
import { NewStatementModal } from './DraftModals';
import { Gaps } from './Gaps';
import { LinesDrawer } from './LinesDrawer';
import { MoneyChart } from './MoneyChart';
import { MoneyTotals } from './MoneyTotals';
import { monthsOf, PeriodPicker, usePeriodChoice } from './PeriodPicker';
import { Forecast, HoursChart, MonthTable } from './ProjectMonths';
import { StatementTable } from './StatementTable';
import { billingQuery, type Margin, marginQuery, type Months } from './queries';

function Figures({ margin, range }: { margin: Margin; range: Months }): ReactNode {
  const url = useUrlState();
  const { months, planned_hours, gaps } = margin;
  return (
    <>
      <MoneyTotals
        figures={margin}
        hoursNote={t('of {hours} planned', { hours: formatHours(planned_hours) })}
        hrefOf={(figure) => url.hrefWith({ figure })}
      />
      <Gaps gaps={gaps} />
      {months.length > 0 && (
        <>
          <div className="report-panels">
            <HoursChart months={months} />
            <MoneyChart
              months={months}
              onPick={(month) =>
                url.set({ figure: margin.cost === null ? 'revenue' : 'margin', month })
              }
            />
          </div>
          <MonthTable margin={margin} />
        </>
      )}
      <LinesDrawer margin={margin} range={range} />
    </>
  );
}

export default function ProjectMoney(): ReactNode {
  const { project } = useProject();
  const [modal, setModal] = useState<'billing' | 'statement'>();
  const period = usePeriodChoice('ALL');
  const range = monthsOf(period);
  const margin = useLive(marginQuery(project.id, range, useStudio().today), {
    keepsPrevious: true,
  });
  const billing = useLive(billingQuery(project.id));
  const currency = billing.data?.currency;
  const close = (): void => setModal(undefined);

  const mainButton = currency ? (
    <NewButton onClick={() => setModal('statement')}>{t('New statement')}</NewButton>
  ) : (
    <NewButton onClick={() => setModal('billing')}>{t('Set billing')}</NewButton>
  );
  return (
    <>
      <Toolbar actions={billing.data && mainButton}>
        <PeriodPicker period={period} offersAll />
      </Toolbar>
      <PageBody>
        <Loaded from={allLoaded({ margin, billing })}>
          {(loaded) =>
            loaded.margin &&
            loaded.billing && (
              <div className="stack">
                <Figures margin={loaded.margin} range={range} />
                <div className="report-panels">
                  <section className="panel" aria-label={t('Statements')}>
                    <h2>{t('Statements')}</h2>
                    <StatementTable
                      filter={{ project_id: project.id }}
                      empty={t('None has been drafted yet.')}
                    />
                  </section>
                  <BillingPanel billing={loaded.billing} onAdd={() => setModal('billing')} />
                  <Forecast margin={loaded.margin} />
                </div>
                {modal === 'billing' && <BillingModal billing={loaded.billing} onClose={close} />}
              </div>
            )
          }
        </Loaded>
      </PageBody>
      {modal === 'statement' && currency && (
        <NewStatementModal currency={currency} onClose={close} />
      )}
    </>
  );
}
