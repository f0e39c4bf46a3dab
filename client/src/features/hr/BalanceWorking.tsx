import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatDay, formatMonth, type Month } from '@contract/dates';
import { t } from '@contract/message-text';
import { toHundredths } from '@contract/numbers';
import type { Schemas } from '@/lib/api/types';
import { useUrlState } from '@/lib/url-state';
import { Working, WorkingLine } from '@/ui/Working';
import { whoPays } from '../payroll/who-pays';
import { formatWithWeekday, LEAVE_TYPE_NAMES } from '../time-requests/request-words';
import { Adjustments } from './Adjustments';
import { formatDays, withSign } from './balance-words';
import { capitalised } from '@contract/text';
import { inDays } from '@/lib/format';

type Balance = Schemas['LeaveBalanceWorking'];
type DayOfLeave = Schemas['DayOfLeave'];

/** Twelve stand in a row, which leaves no room for a language's usual short names. */
const tinyNameOf = (month: Month): string =>
  t(
    '{month, select, 01 {Jan} 02 {Feb} 03 {Mar} 04 {Apr} 05 {May} 06 {Jun} 07 {Jul} 08 {Aug} 09 {Sep} 10 {Oct} 11 {Nov} other {Dec}}',
    { month: month.slice(5) },
  );

function Months({ months }: { months: Schemas['EntitlementMonth'][] }): ReactNode {
  return (
    <ol className="employed-months" aria-label={t('Work days employed, by month')}>
      {months.map(({ month, employed_days, work_days, counts }) => (
        <li
          key={month}
          data-tone={counts ? 'success' : 'neutral'}
          title={t('{month}: employed on {employed} of {total} work days', {
            month: capitalised(formatMonth(month)),
            employed: employed_days,
            total: work_days,
          })}
        >
          <strong>{tinyNameOf(month)}</strong>
          {employed_days}/{work_days}
          <span className="visually-hidden">{counts ? t('counts') : t('does not count')}</span>
        </li>
      ))}
    </ol>
  );
}

function Entitlement({ entitlement, has_start_date, year }: Balance): ReactNode {
  const { base_days, seniority_days, service_years, months, days } = entitlement;
  const whole = base_days + seniority_days;
  const counted = months?.filter(({ counts }) => counts).length ?? 12;
  const share = (whole * counted) / 12;
  const sum = `${formatDays(whole)} × ${counted} ÷ 12 = ${formatDays(toHundredths(share))}`;

  return (
    <Working
      name="entitled"
      title={t({ context: 'balanceFigure', template: 'Entitled' })}
      total={formatDays(days)}
    >
      <WorkingLine value={formatDays(base_days)}>{t('Days a year')}</WorkingLine>
      <WorkingLine value={withSign(seniority_days)}>
        {t('Long service')}{' '}
        <span className="muted">
          ·{' '}
          {has_start_date
            ? t('{count, plural, one {# full year} other {# full years}}', { count: service_years })
            : t('no start date')}
        </span>
      </WorkingLine>
      {months ? (
        <WorkingLine>
          <div className="row">
            {t('Months employed')}{' '}
            <span className="working-value">{t('{count} of 12', { count: counted })}</span>
          </div>
          <Months months={months} />
          <p className="muted small">
            {t('A month counts from half of its work days.')}{' '}
            {share === days
              ? `${sum}.`
              : t('{sum}, or {days} to the nearest half day.', { sum, days })}
          </p>
        </WorkingLine>
      ) : (
        <WorkingLine>
          <span className="muted">
            {days === 0 && whole > 0
              ? t('Not employed in {year}.', { year })
              : t('Leave is not pro-rated in {year}.', { year })}
          </span>
        </WorkingLine>
      )}
    </Working>
  );
}

function CarryOver({ carry_over, carried, expired, year }: Balance): ReactNode {
  const { unused, limit, until } = carry_over;
  return (
    <Working
      name="carried"
      title={t({ context: 'balanceFigure', template: 'Carried over' })}
      total={withSign(carried)}
    >
      {unused === null ? (
        <WorkingLine>
          <span className="muted">
            {limit === 0
              ? t('The policy carries no days into {year}.', { year })
              : t('There is no balance of {year} to carry.', { year: year - 1 })}
          </span>
        </WorkingLine>
      ) : (
        <>
          <WorkingLine value={formatDays(unused)}>
            {t('Unused in {year}', { year: year - 1 })}
          </WorkingLine>
          <WorkingLine value={formatDays(limit)}>{t('The most that is carried')}</WorkingLine>
          <WorkingLine value={expired > 0 ? formatDays(-expired) : undefined}>
            {expired > 0
              ? t('Expired: not taken by {day}', { day: formatDay(until) })
              : t('Spent first, and usable until {day}', { day: formatDay(until) })}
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
      <Link href={url.hrefWith({ request: day.id })}>{formatWithWeekday(day.date)}</Link>{' '}
      <span className="muted">
        · {LEAVE_TYPE_NAMES[day.leave_type]} · {whoPays(day)}
        {day.status === 'PENDING' && day.annual_days === 0 && ` · ${t('pending')}`}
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
      <Working
        name="taken"
        title={t({ context: 'balanceFigure', template: 'Taken' })}
        total={formatDays(-balance.taken)}
      >
        <Days days={taken} valueOf={deducted} />
        {taken.length === 0 && (
          <WorkingLine>
            <span className="muted">
              {t('No annual leave is approved in {year}.', { year: balance.year })}
            </span>
          </WorkingLine>
        )}
      </Working>
      {pending.length > 0 && (
        <Working
          name="pending"
          title={t({ context: 'balanceFigure', template: 'Pending' })}
          total={formatDays(-balance.pending)}
        >
          <Days days={pending} valueOf={deducted} />
        </Working>
      )}
      {others.length > 0 && (
        <Working name="other" title={t('Other leave, which leaves the balance alone')}>
          <Days days={others} valueOf={({ days }) => inDays(days)} />
        </Working>
      )}
    </>
  );
}
