import { studioQuery } from '@/app/queries';
import {
  adjustmentsQuery,
  employeesQuery,
  leaveBalanceQuery,
  leaveBalancesQuery,
} from '@/features/hr/queries';
import {
  jobRolesQuery,
  lockedMonthsQuery,
  memberQuery,
  teamsQuery,
} from '@/features/members/queries';
import { inboxQuery } from '@/features/notifications/queries';
import { memberMonthQuery, sheetQuery } from '@/features/payroll/queries';
import { paymentQuery, paymentsQuery, paymentTotalsQuery } from '@/features/payments/queries';
import { spanOf } from '@/features/time-requests/calendar-days';
import {
  balancesQuery,
  birthdaysQuery,
  holidaysQuery,
  queueQuery,
  requestCountQuery,
  requestPageQuery,
  timeRequestQuery,
  timeRequestsQuery,
} from '@/features/time-requests/queries';
import { mondayOf, shiftDay } from '../../../server/contract/dates';
import { PENDING_OR_APPROVED } from '../../../server/contract/time-requests';
import { SHEET_TYPES } from '../../../server/contract/time-sheets';
import { addPerson } from '../../support/factories';
import { addPayment, ask, dayOff } from '../../support/requests';

/** Next year is open to requests whatever today is. */
export const YEAR = new Date().getFullYear() + 1;
export const MONTH = `${YEAR}-03`;
export const weekday = (days: number) => shiftDay(mondayOf(`${MONTH}-08`), days);

async function newWorld(admin) {
  const member = await addPerson(admin, { name: 'Member' });
  return {
    admin,
    member,
    hr: await addPerson(admin, { name: 'HR', roleCode: 'HR' }),
    accountant: await addPerson(admin, { name: 'Accountant', roleCode: 'ACCOUNTANT' }),
    colleague: await addPerson(admin, { name: 'Colleague' }),
    freelancer: await addPerson(admin, { name: 'Freelancer', permissions: ['Freelancer'] }),
    leave: await ask(member, dayOff(weekday(0))),
    payment: await addPayment(member),
  };
}

function screensOf({ member, freelancer, leave, payment }) {
  const span = spanOf(MONTH);
  const calendar = [
    timeRequestsQuery({ ...span, statuses: PENDING_OR_APPROVED }),
    timeRequestQuery(leave.id),
    holidaysQuery,
    lockedMonthsQuery,
  ];
  const ownOf = ({ id }) => [
    studioQuery,
    inboxQuery,
    timeRequestsQuery({ member_id: id }),
    requestPageQuery({ member_id: id }, 1, 'DESC'),
    balancesQuery(id, [weekday(0)]),
    leaveBalanceQuery(id, YEAR),
    paymentQuery(payment.id),
    paymentsQuery({ limit: 10 }),
  ];
  const finance = [
    ...SHEET_TYPES.map((type) => sheetQuery(type, MONTH)),
    memberMonthQuery(member.id, MONTH),
    requestCountQuery({ ...span, statuses: ['PENDING'] }),
    paymentQuery(payment.id),
    paymentsQuery({ statuses: ['APPROVED'], is_paid: false, limit: 10 }),
    paymentTotalsQuery({}),
  ];
  return {
    member: [...calendar, ...ownOf(member)],
    freelancer: [...calendar, ...ownOf(freelancer)],
    colleague: [...calendar, birthdaysQuery, teamsQuery, jobRolesQuery, studioQuery],
    accountant: finance,
    hr: [
      ...calendar,
      inboxQuery,
      queueQuery,
      requestPageQuery({ statuses: ['PENDING'] }, 1, 'ASC'),
      balancesQuery(member.id, [weekday(0)]),
      adjustmentsQuery(member.id, YEAR),
      employeesQuery({ page: 1 }),
      leaveBalancesQuery({ year: YEAR, page: 1 }),
      memberQuery(member.id),
      sheetQuery('summary', MONTH),
    ],
  };
}

export const REQUEST_STAGE = { newWorld, screensOf };
