import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatMonth, formatShortDay, type Month } from '@contract/dates';
import { t } from '@contract/message-text';
import { formatMoney, sumOf, withDecimalMark } from '@contract/numbers';
import { decidesTime } from '@contract/people';
import type { Schemas } from '@/lib/api/types';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { PersonHeading } from '@/ui/Avatar';
import { Chip } from '@/ui/Chip';
import { Drawer } from '@/ui/Drawer';
import { LoadingDrawer } from '@/ui/LoadingDrawer';
import { Working, WorkingLine } from '@/ui/Working';
import { formatAmount, formatWithWeekday } from '../time-requests/request-words';
import { Warnings } from '../time-requests/use-outlook';
import { memberMonthQuery } from './queries';
import { whoPays } from './who-pays';
import { capitalised } from '@contract/text';
import { inDays, inHours } from '@/lib/format';

type Entry = Schemas['MonthEntry'];
export type EntryType = Entry['type'];

const TITLES = {
  DAY_OFF: t('Days off'),
  OT: t('Overtime'),
  WFH: t('Work from home'),
  TIME_OFF: t('Time off'),
};

const totalOf = (entries: Entry[], field: 'quantity' | 'fee'): number =>
  sumOf(entries.map((entry) => entry[field] ?? 0));

function noteOf({ type, quantity, rate, billable_days = 0, insured_days = 0 }: Entry): string {
  if (type === 'DAY_OFF') return whoPays({ days: quantity, billable_days, insured_days });
  return rate ? `x${withDecimalMark(rate)}` : '';
}

function Requests({ type, entries }: { type: keyof typeof TITLES; entries: Entry[] }): ReactNode {
  return (
    <Working
      name={type}
      title={TITLES[type]}
      total={formatAmount(type, totalOf(entries, 'quantity'))}
    >
      {entries.map((entry, index) => (
        <WorkingLine key={index} value={withDecimalMark(entry.quantity)}>
          {formatWithWeekday(entry.date)}
          {noteOf(entry) && <span className="muted"> · {noteOf(entry)}</span>}
        </WorkingLine>
      ))}
    </Working>
  );
}

function Dates({ of }: { of: Entry[] }): ReactNode {
  return (
    <p className="working-dates muted small">
      {of.map(({ date }) => formatShortDay(date)).join(', ')}
    </p>
  );
}

/** A line for each fee, since it may change within the month. */
function Parking({ entries }: { entries: Entry[] }): ReactNode {
  const fees = [...new Set(entries.map(({ fee }) => fee))];
  return (
    <Working name="PARKING" title={t('Parking')} total={formatMoney(totalOf(entries, 'fee'))}>
      {fees.map((fee) => {
        const days = entries.filter((entry) => entry.fee === fee);
        return (
          <WorkingLine key={fee} value={formatMoney(totalOf(days, 'fee'))}>
            {t('{days, plural, one {# day} other {# days}} in the office × {fee}', {
              days: days.length,
              fee: formatMoney(fee ?? 0),
            })}
            <Dates of={days} />
          </WorkingLine>
        );
      })}
    </Working>
  );
}

/** A line for each length of day, since a part-time period may begin within the month. */
function WorkDays({ entries }: { entries: Entry[] }): ReactNode {
  const lengths = [...new Set(entries.map(({ quantity }) => quantity))];
  return (
    <Working name="WORK" title={t('Work days, before leave')} total={inDays(entries.length)}>
      {lengths.map((hours) => {
        const days = entries.filter(({ quantity }) => quantity === hours);
        return (
          <WorkingLine key={hours} value={inHours(totalOf(days, 'quantity'))}>
            {inDays(days.length)} × {inHours(hours)}
            <Dates of={days} />
          </WorkingLine>
        );
      })}
    </Working>
  );
}

interface MemberMonthDrawerProps {
  id: string;
  month: Month;
  onClose: () => void;
}

/** The days that one row of the payroll month adds up from. */
export function MemberMonthDrawer({ id, month, onClose }: MemberMonthDrawerProps): ReactNode {
  const { me } = useStudio();
  const url = useUrlState();
  const requestsHref = url.hrefWith({
    view: 'requests',
    from: 'dashboard',
    member: id,
    in: month,
    status: 'APPROVED',
    working: null,
    figure: null,
  });

  return (
    <LoadingDrawer
      label={t({ context: 'of a figure', template: 'Working' })}
      from={useLive(memberMonthQuery(id, month))}
      onClose={onClose}
    >
      {(line) => {
        const of = (type: EntryType): Entry[] => line.entries.filter((each) => each.type === type);
        return (
          <Drawer
            label={`${line.name}, ${formatMonth(month)}`}
            isNarrow
            isTextOnly
            onClose={onClose}
            heading={
              <>
                <PersonHeading of={line} />
                <span className="time muted">{line.code}</span>
              </>
            }
          >
            <div className="row">
              <h3>{capitalised(formatMonth(month))}</h3>
              {line.is_locked && <Chip icon={Lock}>{t('Locked')}</Chip>}
              {decidesTime(me) && (
                <Link className="button push-right" href={requestsHref}>
                  {t('Open the requests')}
                </Link>
              )}
            </div>
            <Warnings of={line.warnings} />
            <WorkDays entries={of('WORK')} />
            <Requests type="DAY_OFF" entries={of('DAY_OFF')} />
            <Requests type="OT" entries={of('OT')} />
            <Parking entries={of('PARKING')} />
            <Requests type="WFH" entries={of('WFH')} />
            <Requests type="TIME_OFF" entries={of('TIME_OFF')} />
            <p className="muted small">
              {t(
                'Only approved requests count. Parking is for each work day with at least half a day in the office, while enrolled.',
              )}
            </p>
          </Drawer>
        );
      }}
    </LoadingDrawer>
  );
}
