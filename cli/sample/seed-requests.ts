import { type Day, monthOf, shiftDay, yearOf } from '../../server/contract/dates';
import type {
  CreatePaymentRequest,
  UpdatePaymentRequest,
} from '../../server/finance/payment-requests/payments.dto';
import { PaymentsService } from '../../server/finance/payment-requests/payments.service';
import { MemberUpdater } from '../../server/people/members/member-updater';
import type { BankDetails } from '../../server/people/members/profile.dto';
import { AllowancesService } from '../../server/time-off/allowances/allowances.service';
import { HolidaysService } from '../../server/time-off/holidays/holidays.service';
import { MonthLocksService } from '../../server/time-off/payroll/month-locks.service';
import { TimeRequestCreator } from '../../server/time-off/time-requests/time-request-creator';
import type {
  CreateTimeRequest,
  UpdateTimeRequest,
} from '../../server/time-off/time-requests/time-request-inputs.dto';
import { TimeRequestUpdater } from '../../server/time-off/time-requests/time-request-updater';
import { SAMPLE_PEOPLE, samplePeople, type Who } from './people';
import type { SampleStudio } from './sample-studio';

interface SampleRequest extends Omit<CreateTimeRequest, 'date' | 'member_id'> {
  who: Who;
  /** Days from this week's Monday. */
  days: number[];
  decision?: UpdateTimeRequest;
}

const APPROVED = { status: 'APPROVED' } as const;
const FULL_DAY = { time_range: 'FULL_DAY' } as const;
const HOLIDAY_IN = 11;
/** A Wednesday in a month that is over before the first pending request. */
const LOCKED_IN = -54;

const SAMPLE_TIME: SampleRequest[] = [
  { who: 'lead', type: 'DAY_OFF', ...FULL_DAY, days: [LOCKED_IN], decision: APPROVED },
  { who: 'qc', type: 'WFH', ...FULL_DAY, days: [LOCKED_IN] },
  {
    who: 'growth',
    type: 'DAY_OFF',
    ...FULL_DAY,
    leave_type: 'Sick',
    days: [-14, -13, -12],
    decision: APPROVED,
  },
  { who: 'leaver', type: 'DAY_OFF', ...FULL_DAY, days: [-11], decision: APPROVED },
  {
    who: 'leaver',
    type: 'OT',
    ot_hours: 5,
    days: [-5],
    note: 'Moving the servers',
    decision: APPROVED,
  },
  { who: 'member', type: 'DAY_OFF', ...FULL_DAY, days: [-19, -18], decision: APPROVED },
  { who: 'member', type: 'WFH', ...FULL_DAY, days: [-13, -6, 1, 8] },
  { who: 'member', type: 'OT', ot_hours: 4, days: [-2], note: 'Release night', decision: APPROVED },
  { who: 'member', type: 'OT', ot_hours: 2, days: [2], decision: APPROVED },
  { who: 'member', type: 'DAY_OFF', ...FULL_DAY, days: [14, 15], note: 'A wedding in Huế' },
  { who: 'frontend', type: 'DAY_OFF', ...FULL_DAY, days: [15], decision: APPROVED },
  { who: 'frontend', type: 'WFH', time_range: 'MORNING', days: [-12, 3] },
  { who: 'frontend', type: 'OT', ot_hours: 3, days: [0], note: 'Payment page' },
  {
    who: 'designer',
    type: 'DAY_OFF',
    time_range: 'AFTERNOON',
    leave_type: 'Sick',
    days: [-10],
    decision: APPROVED,
  },
  { who: 'designer', type: 'DAY_OFF', ...FULL_DAY, leave_type: 'Unpaid', days: [9, 10] },
  {
    who: 'qc',
    type: 'TIME_OFF',
    time_off: { from: '15:00', to: '17:00' },
    days: [-4],
    note: 'Dentist',
  },
  {
    who: 'qc',
    type: 'DAY_OFF',
    ...FULL_DAY,
    days: [7],
    decision: { status: 'REJECTED', rejected_reason: 'The release is tested that day' },
  },
  { who: 'lead', type: 'DAY_OFF', ...FULL_DAY, days: [4], decision: APPROVED },
  { who: 'freelancer', type: 'DAY_OFF', time_range: 'MORNING', days: [8], decision: APPROVED },
];

interface SamplePayment extends Pick<CreatePaymentRequest, 'title' | 'advance'> {
  who: Who;
  costs: Record<string, number>;
  steps: UpdatePaymentRequest[];
}

const paymentsAt = (now: string): SamplePayment[] => [
  {
    who: 'designer',
    title: 'Font licence',
    costs: { Licence: 850_000 },
    advance: 0,
    steps: [APPROVED, { paid_at: now }],
  },
  {
    who: 'qc',
    title: 'Test phone',
    costs: { Phone: 6_500_000 },
    advance: 0,
    steps: [{ status: 'REJECTED', rejected_reason: 'The studio has one' }],
  },
  {
    who: 'lead',
    title: 'Team lunch',
    costs: { Lunch: 1_200_000 },
    advance: 1_500_000,
    steps: [APPROVED],
  },
  {
    who: 'freelancer',
    title: 'App store fee',
    costs: { 'Yearly fee': 2_500_000 },
    advance: 0,
    steps: [APPROVED],
  },
  {
    who: 'frontend',
    title: 'Conference ticket',
    costs: { Ticket: 1_800_000 },
    advance: 0,
    steps: [APPROVED, { status: 'IN_PROGRESS', reason: 'The receipt says 1.500.000đ' }],
  },
  {
    who: 'member',
    title: 'Visit to the warehouse',
    costs: { Train: 700_000, Hotel: 500_000 },
    advance: 1_000_000,
    steps: [],
  },
];

const bankOf = (who: Who): BankDetails => ({
  name: SAMPLE_PEOPLE[who].name,
  bank: 'Sample Bank',
  account_number: `00${[...who].map((letter) => letter.charCodeAt(0) % 10).join('')}`.padEnd(
    12,
    '0',
  ),
});

async function seedProfiles(studio: SampleStudio): Promise<void> {
  for (const [who, { birthdayIn }] of samplePeople().filter(([each]) => each !== 'client')) {
    // A leap year, so that any day of this one can be a birthday.
    const birthday =
      birthdayIn === undefined ? null : `1996${shiftDay(studio.monday, birthdayIn).slice(4)}`;
    await studio
      .as(who, MemberUpdater)
      .update(studio.idOf(who), { birthday, payment_information: bankOf(who) });
  }
}

async function seedTime(studio: SampleStudio): Promise<void> {
  const dateIn = (days: number): Day => shiftDay(studio.monday, days);
  await studio
    .as('hr', HolidaysService)
    .create({ date: dateIn(HOLIDAY_IN), name: 'Sample holiday' });
  const bonus = {
    member_id: studio.idOf('member'),
    year: yearOf(studio.monday),
    days: 1,
    reason: 'Worked through the office move',
  };
  await studio.as('hr', AllowancesService).adjust(bonus);

  for (const { who, days, decision, ...fields } of SAMPLE_TIME) {
    const items = days.map((day) => ({
      ...fields,
      member_id: studio.idOf(who),
      date: dateIn(day),
    }));
    // Only HR may enter what is past.
    const by = days.every((day) => day >= 7) || fields.type === 'OT' ? who : 'hr';
    const requests = await studio.as(by, TimeRequestCreator).createMany({ items });
    if (decision)
      await studio
        .as('hr', TimeRequestUpdater)
        .updateMany(requests.map(({ id }) => ({ ...decision, id })));
  }
}

async function seedPayments(studio: SampleStudio): Promise<void> {
  for (const { who, costs, steps, ...fields } of paymentsAt(new Date().toISOString())) {
    const input = {
      ...fields,
      expenses: Object.entries(costs).map(([title, cost]) => ({ title, cost })),
      payment_information: bankOf(who),
      attachments: [{ url: await studio.uploadPicture(who) }],
    };
    const { id } = await studio.as(who, PaymentsService).create(input);
    for (const step of steps) await studio.as('accountant', PaymentsService).update(id, step);
  }
}

export async function seedRequests(studio: SampleStudio): Promise<void> {
  await seedProfiles(studio);
  await seedTime(studio);
  await seedPayments(studio);
}

/** Last, since a locked month takes no requests and no hours. */
export async function lockEarlyMonth(studio: SampleStudio): Promise<void> {
  await studio.as('hr', MonthLocksService).lock(monthOf(shiftDay(studio.monday, LOCKED_IN)));
}
