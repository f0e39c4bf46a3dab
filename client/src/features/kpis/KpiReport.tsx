import { ChartColumn } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { Period } from '@contract/dates';
import { reportRangeProblem } from '@contract/kpis';
import { t } from '@contract/message-text';
import { formatNumber } from '@contract/numbers';
import { usePersonOptions } from '@/features/members/person-options';
import type { Person } from '@/lib/api/types';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { Button } from '@/ui/Button';
import { Chart } from '@/ui/chart/Chart';
import { Chip } from '@/ui/Chip';
import { SelectField } from '@/ui/fields/SelectField';
import { labelled } from '@/ui/Picker';
import { EmptyState, Loaded } from '@/ui/States';
import { Tabs } from '@/ui/Tabs';
import { Attainment } from './Figures';
import { KpiLogs } from './KpiLogs';
import { LogValueButton } from './LogValueButton';
import { type Kpi, type KpiPeriod, kpiReportQuery } from './queries';
import { RangeFields } from './RangeFields';
import { reportChartOf } from './report-chart';
import {
  periodInWords,
  presentRange,
  RANGE_KINDS,
  RANGE_LABELS,
  useReportRange,
} from './report-range';

function ReviewMark({ period }: { period: KpiPeriod }): ReactNode {
  const { is_reviewed, reviewed_value, value } = period;
  if (!is_reviewed) return null;
  if (reviewed_value === value) return <Chip>{t('Reviewed')}</Chip>;
  return (
    <Chip tone="warning" title={t('Its logs have changed since it ended')}>
      {reviewed_value === null
        ? t('Reviewed with no data')
        : t('Reviewed at {value, number}', { value: reviewed_value })}
    </Chip>
  );
}

function RangeFigures({
  kpi,
  member,
  range,
}: {
  kpi: Kpi;
  member: Person;
  range: Period;
}): ReactNode {
  const { today } = useStudio();
  const { start_date, end_date } = range;
  const report = useLive(kpiReportQuery(kpi.id, { member_id: member.id, start_date, end_date }));
  const [picked, setPicked] = useState<Period>();
  const logsHeading = useRef<HTMLHeadingElement>(null);
  const openLogs = (period: Period | undefined): void => {
    setPicked(period);
    logsHeading.current?.focus();
  };

  const figuresOf = (periods: KpiPeriod[]): ReactNode => {
    const [first, last] = [periods[0], periods.at(-1)];
    if (!first || !last) return null;
    const { spans, ...chart } = reportChartOf(periods, kpi.frequency, range, today);
    const shown = picked ?? { start_date: first.start_date, end_date: last.end_date };
    return (
      <>
        {periods.every(({ value }) => value === null) ? (
          <EmptyState
            icon={ChartColumn}
            title={t('No data')}
            hint={t('No value was logged in this range.')}
          />
        ) : (
          <Chart
            label={t('{kpi} of {name} against the target, in {unit}', {
              kpi: kpi.name,
              name: member.name,
              unit: kpi.unit,
            })}
            format={formatNumber}
            onPick={(index) => openLogs(spans[index])}
            {...chart}
          />
        )}
        <ul className="kpi-lines" aria-label={t('Periods')}>
          {periods.toReversed().map((period) => (
            <li key={period.start_date}>
              <button type="button" className="kpi-figure" onClick={() => openLogs(period)}>
                <span className="row">
                  {periodInWords(period)}
                  <ReviewMark period={period} />
                </span>
                <Attainment
                  label={periodInWords(period)}
                  figures={period}
                  target={period.kpi_target}
                />
              </button>
            </li>
          ))}
        </ul>
        <div className="row">
          <h3 ref={logsHeading} tabIndex={-1}>
            {t('Logs of {period}', { period: periodInWords(shown) })}
          </h3>
          {picked && (
            <Button variant="ghost" onClick={() => openLogs(undefined)}>
              {t('Show all')}
            </Button>
          )}
        </div>
        <KpiLogs kpi={kpi} member={member} period={shown} />
      </>
    );
  };

  return <Loaded from={report}>{({ data }) => figuresOf(data)}</Loaded>;
}

export function KpiReport({ kpi }: { kpi: Kpi }): ReactNode {
  const url = useUrlState();
  const { me, today } = useStudio();
  const [range, setRange] = useReportRange(kpi.frequency);
  const people = [...kpi.progress.map(({ member }) => member), ...kpi.former_assignees];
  const options = usePersonOptions(people);
  const member = people.find(({ id }) => id === (url.text('of') ?? me.id)) ?? people[0];
  if (!member)
    return (
      <EmptyState
        icon={ChartColumn}
        title={t('No data')}
        hint={t('This KPI has no assignee yet.')}
      />
    );

  return (
    <>
      <div className="row">
        <Tabs
          label={t('Range')}
          variant="segments"
          tabs={labelled(RANGE_KINDS, RANGE_LABELS)}
          value={range.kind}
          onChange={(kind) => setRange(presentRange(kind, kpi.frequency, today))}
        />
        <span className="push-right">
          <LogValueButton kpi={kpi} member={member} until={range.end_date} />
        </span>
      </div>
      <div className="kpi-report-fields">
        <RangeFields range={range} onChange={setRange} />
        <SelectField
          label={t('Assignee')}
          options={options}
          disabled={people.length === 1}
          value={member.id}
          onChange={(of) => url.set({ of }, { replace: true })}
        />
      </div>
      {!reportRangeProblem(range) && (
        <RangeFigures
          key={`${member.id} ${range.start_date} ${range.end_date}`}
          kpi={kpi}
          member={member}
          range={range}
        />
      )}
    </>
  );
}
