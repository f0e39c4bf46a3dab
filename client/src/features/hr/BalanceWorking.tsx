import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { dateOf, firstDayOf, formatDay, formatMonth } from '@contract/dates';
import { t } from '@contract/message-text';
import { quantityOf, toHundredths } from '@contract/numbers';
import type { Schemas } from '@/lib/api/types';
import { useUrlState } from '@/lib/url-state';
import { Working, WorkingLine } from '@/ui/Working';
import { whoPays } from '../payroll/who-pays';
import { formatWeekday } from '../time-requests/request-words';
import { Adjustments } from './Adjustments';
import { formatDays, withSign } from './balance-words';

type Balance = Schemas['LeaveBalanceWorking'];
type DayOfLeave = Schemas['DayOfLeave'];

function Months({ months }: { months: Schemas['EntitlementMonth'][] }): ReactNode {
  return (
    <ol className="employed-months" aria-label={t('Work days employed, by month')}>
      {months.map(({ month, employed_days, work_days, counts }) => (
        <li
          key={month}
          data-tone={counts ? 'success' : 'neutral'}
          title={`${formatMonth(month)}: employed on ${employed_days} of ${work_days} work days`}
        >
          <strong>{dateOf(firstDayOf(month)).toLocaleDateString('en', { month: 'short' })}</strong>
          {employed_days}/{work_days}
          <span className="visually-hidden">{counts ? 'counts' : 'does not count'}</span>
        </li>
      ))}
    </ol>
  );
}

function Entitlement({ entitlement, has_start_date, year }: Balance): ReactNode {
  const { base_days, seniority_days, service_years, months, days } = entitlement;
  const whole = base_days + seniority_days;
  const counted = months?.filter(({ counts }) => counts).length ?? 12;

  return (
    <Working name="entitled" title={t('Entitled')} total={days}>
      <WorkingLine value={base_days}>{t('Days a year')}</WorkingLine>
      <WorkingLine value={withSign(seniority_days)}>
        Long service{' '}
        <span className="muted">
          · {has_start_date ? quantityOf(service_years, 'full year') : 'no start date'}
        </span>
      </WorkingLine>
      {months ? (
        <WorkingLine>
          <div className="row">
            Months employed <span className="working-value">{counted} of 12</span>
          </div>
          <Months months={months} />
          <p className="muted small">
            A month counts from half of its work days. {whole} × {counted} ÷ 12 ={' '}
            {toHundredths((whole * counted) / 12)}
            {(whole * counted) / 12 !== days && `, or ${days} to the nearest half day`}.
          </p>
        </WorkingLine>
      ) : (
        <WorkingLine>
          <span className="muted">
            {days === 0 && whole > 0
              ? `Not employed in ${year}.`
              : `Leave is not pro-rated in ${year}.`}
          </span>
        </WorkingLine>
      )}
    </Working>
  );
}

function CarryOver({ carry_over, carried, expired, year }: Balance): ReactNode {
  const { unused, limit, until } = carry_over;
  return (
    <Working name="carried" title={t('Carried over')} total={withSign(carried)}>
      {unused === null ? (
        <WorkingLine>
          <span className="muted">
            {limit === 0
              ? `The policy carries no days into ${year}.`
              : `There is no balance of ${year - 1} to carry.`}
          </span>
        </WorkingLine>
      ) : (
        <>
          <WorkingLine value={unused}>Unused in {year - 1}</WorkingLine>
          <WorkingLine value={limit}>{t('The most that is carried')}</WorkingLine>
          <WorkingLine value={expired > 0 ? formatDays(-expired) : undefined}>
            {expired > 0
              ? `Expired: not taken by ${formatDay(until)}`
              : `Spent first, and usable until ${formatDay(until)}`}
          </WorkingLine>
        </>
      )}
    </Working>
  );
}

function Days({
  days,
  valueOf,
}: {
  days: DayOfLeave[];
  valueOf: (day: DayOfLeave) => string;
}): ReactNode {
  const url = useUrlState();
  return days.map((day) => (
    <WorkingLine key={day.id} value={valueOf(day)}>
      <Link href={url.hrefWith({ request: day.id })}>{formatWeekday(day.date)}</Link>{' '}
      <span className="muted">
        · {day.leave_type} · {whoPays(day)}
        {day.status === 'PENDING' && day.annual_days === 0 && ' · pending'}
      </span>
    </WorkingLine>
  ));
}

/** The calculation behind each figure of a year's annual leave. */
export function BalanceWorking({ balance }: { balance: Balance }): ReactNode {
  const drawn = balance.days.filter(({ annual_days }) => annual_days > 0);
  const others = balance.days.filter(({ annual_days }) => annual_days === 0);
  const taken = drawn.filter(({ status }) => status === 'APPROVED');
  const pending = drawn.filter(({ status }) => status === 'PENDING');
  const deducted = ({ annual_days }: DayOfLeave): string => formatDays(-annual_days);

  return (
    <>
      <Entitlement {...balance} />
      <CarryOver {...balance} />
      <Adjustments balance={balance} />
      <Working name="taken" title={t('Taken')} total={formatDays(-balance.taken)}>
        <Days days={taken} valueOf={deducted} />
        {taken.length === 0 && (
          <WorkingLine>
            <span className="muted">No annual leave is approved in {balance.year}.</span>
          </WorkingLine>
        )}
      </Working>
      {pending.length > 0 && (
        <Working name="pending" title={t('Pending')} total={formatDays(-balance.pending)}>
          <Days days={pending} valueOf={deducted} />
        </Working>
      )}
      {others.length > 0 && (
        <Working name="other" title={t('Other leave, which leaves the balance alone')}>
          <Days days={others} valueOf={({ days }) => quantityOf(days, 'day')} />
        </Working>
      )}
    </>
  );
}
