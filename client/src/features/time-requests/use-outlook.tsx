import { type Day, mondayOf } from '@contract/dates';
import { type AskedTime, needsApproval } from '@contract/time-requests';
import type { ReactNode } from 'react';
import { useLive } from '@/lib/live/hooks';
import { nullUnless } from '@/lib/live/live-query';
import { Notice } from '@/ui/States';
import { balancesQuery, leaveOutlookQuery, overtimeOutlookQuery } from './queries';
import { leaveOutlookOf, type Outlook, overtimeOutlookOf, weeklyOutlookOf } from './quota-outlook';
import { isComplete, type RequestValues } from './request-values';

const datesOf = (asked: AskedTime[], { isWhole }: { isWhole: boolean }): Day[] =>
  asked.filter(({ time_range }) => (time_range === 'FULL_DAY') === isWhole).map(({ date }) => date);

/** For requests of one type and member. Nothing until they are complete and the server has answered. */
export function useOutlook(requests: RequestValues[], except_id?: string): Outlook | undefined {
  const asked = requests.filter(isComplete);
  const { type, member_id = '', date = '', leave_type, ot_hours } = asked[0] ?? {};
  const mondays = [...new Set(asked.map((each) => mondayOf(each.date)))];

  const balances = useLive(
    nullUnless(!!type && !needsApproval(type), balancesQuery(member_id, mondays, except_id)),
  ).data;
  const leave = useLive(
    nullUnless(
      type === 'DAY_OFF',
      leaveOutlookQuery({
        member_id,
        except_id,
        leave_type: leave_type ?? undefined,
        dates: datesOf(asked, { isWhole: true }),
        half_dates: datesOf(asked, { isWhole: false }),
      }),
    ),
  ).data;
  const overtime = useLive(
    nullUnless(
      type === 'OT',
      overtimeOutlookQuery({ member_id, except_id, date, ot_hours: ot_hours ?? 0 }),
    ),
  ).data;

  if (leave) return leaveOutlookOf(leave);
  if (overtime) return overtimeOutlookOf(overtime);
  return balances ? weeklyOutlookOf(asked, balances) : undefined;
}

export function Warnings({ of = [] }: { of: string[] | undefined }): ReactNode {
  return of.map((warning) => (
    <Notice key={warning} tone="warning">
      {warning}
    </Notice>
  ));
}

export function OutlookNotes({ of }: { of: Outlook | undefined }): ReactNode {
  return (
    <>
      <p className="quota-outlook muted" role="status">
        {of?.summary}
      </p>
      <Warnings of={of?.warnings} />
    </>
  );
}
