import { calendarDaysOf } from '@/features/time-requests/calendar-days';
import { leaveOutlookOf, weeklyOutlookOf } from '@/features/time-requests/quota-outlook';
import { formatShortDay, weekdayOf } from '../../server/contract/dates';
import { runsOf } from '../../server/contract/time-ranges';
import { textOf } from '../../server/contract/message-text';
import { TIME_MESSAGES } from '../../server/contract/time-requests';
import { dayOff, overtime, timeOff, wfh } from '../support/requests';

const NOTHING = { time_range: null, time_off: null, ot_hours: null };
const asked = (...requests) => requests.map((request) => ({ ...NOTHING, ...request }));
const left = (fields) => ({ wfh: 2.5, time_off: 2, ...fields });

describe('what the request form foresees', () => {
  const day = (date, billable_days, insured_days = 0) => ({
    date,
    days: 1,
    billable_days,
    insured_days,
  });

  it('says who pays, and names the year of each balance', () => {
    const days = [day('2026-12-31', 0.5), day('2027-01-04', 1)];
    const years = [
      { year: 2026, left: 0.5, left_afterwards: 0 },
      { year: 2027, left: 12, left_afterwards: 11 },
    ];
    expect(leaveOutlookOf({ days, years, limit_passed: 'It is used up' })).toEqual({
      summary:
        '2 days · 1.5 days billable (the company pays), 0.5 days unpaid · Annual leave afterwards: 0 days left in 2026 and 11 days left in 2027',
      warnings: [`${textOf(TIME_MESSAGES.notBillable)} for 0.5 days. It is used up.`],
    });
  });

  it('warns of unpaid leave, whatever is left, and not of insured leave', () => {
    const years = [{ year: 2026, left: 12, left_afterwards: 12 }];
    expect(leaveOutlookOf({ days: [day('2026-12-31', 0)], years }).warnings).toEqual([
      textOf(TIME_MESSAGES.notBillable),
    ]);
    expect(leaveOutlookOf({ days: [day('2026-12-31', 0, 1)], years })).toEqual({
      summary: '1 day · Social insurance pays · Annual leave untouched: 12 days left in 2026',
      warnings: [],
    });
  });

  it('refuses WFH and time off by the week', () => {
    const balances = new Map([
      ['2026-12-21', left({ wfh: 1, time_off: 1 })],
      ['2026-12-28', left({ wfh: 1 })],
    ]);
    const refusalOf = (...requests) => weeklyOutlookOf(asked(...requests), balances).refusal;
    expect(refusalOf(wfh('2026-12-25'), wfh('2026-12-28'))).toBeUndefined();
    expect(refusalOf(wfh('2026-12-24', 'MORNING'), wfh('2026-12-25'))).toBe(
      textOf(TIME_MESSAGES.overWfh),
    );
    expect(refusalOf(timeOff('2026-12-25', '09:00', '10:30'))).toBe(
      textOf(TIME_MESSAGES.overTimeOff),
    );
  });
});

it('writes dates as ranges only where no day that could be asked for is missing or halved', () => {
  const runsIn = (...requests) =>
    runsOf(asked(...requests), (day) => weekdayOf(day) < 6, formatShortDay);
  const days = ['03', '04', '06', '09', '10'].map((day) => dayOff(`2026-03-${day}`));
  expect(runsIn(...days, dayOff('2026-03-11', 'MORNING'))).toEqual([
    '03/03 - 04/03',
    '06/03 - 10/03',
    '11/03 morning',
  ]);
  expect(runsIn(overtime('2026-03-06'), overtime('2026-03-09'))).toEqual(['06/03', '09/03']);
});

it('shows a birthday on 29 February once in every year', () => {
  const datesIn = (month) =>
    calendarDaysOf(month, [], [{ birthday_day: '02-29' }], 'me')
      .filter(({ birthdays }) => birthdays.length > 0)
      .map(({ date }) => date);
  expect([...datesIn('2027-02'), ...datesIn('2028-02')]).toEqual(['2027-02-28', '2028-02-29']);
});
