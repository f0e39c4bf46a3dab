import { byMember } from '@/features/confirmations/member-shares';
import { missWarningFor } from '@/features/tasks/miss-warning';

const [MONDAY, WEDNESDAY, FRIDAY, NEXT_WEEK] = [
  '2027-01-04',
  '2027-01-06',
  '2027-01-08',
  '2027-01-11',
];

it("holds each member's hours against their capacity, week by week", () => {
  const share = (id, hours, week_time_id, confirmed_hours = 0) => ({
    member: { id },
    hours,
    confirmed_hours,
    week_time_id,
    capacity: 40,
  });
  const shares = [
    share('an', 30, MONDAY),
    share('bao', 45, MONDAY, 30),
    share('an', 40, NEXT_WEEK),
    share('bao', 1, NEXT_WEEK),
    share('an', 20, MONDAY, 20),
  ];
  expect(byMember(shares)).toMatchObject([
    { member: { id: 'an' }, hours: 70, capacity: 80, isOverCapacity: false },
    { member: { id: 'bao' }, hours: 46, capacity: 80, isOverCapacity: true },
  ]);
});

it('warns of a miss only where a move makes one', () => {
  const task = {
    prefix_code: 'SHOP-1',
    status: 'TO_DO',
    week_time_id: MONDAY,
    deadline: FRIDAY,
    member_ids: ['an'],
  };
  const warning = (fields, to = { week: NEXT_WEEK }) =>
    missWarningFor([{ ...task, ...fields }], to, WEDNESDAY, 'mover');
  expect(warning({})).toMatch(/^SHOP-1 is due this week.* a miss for its assignees/);
  expect(missWarningFor([task, task], { week: NEXT_WEEK }, WEDNESDAY, 'mover')).toMatch(/^2 tasks/);
  for (const fields of [
    { deadline: null },
    { deadline: NEXT_WEEK },
    { member_ids: [] },
    { status: 'BACKLOG' },
    { status: 'COMPLETED' },
  ])
    expect(warning(fields)).toBeUndefined();
  for (const to of [{ week: MONDAY }, { week: NEXT_WEEK, due: FRIDAY }])
    expect(warning({}, to)).toBeUndefined();
});

it('warns an assignee whose move postpones their own task of a later week', () => {
  const task = {
    ...{ prefix_code: 'SHOP-1', status: 'TO_DO' as const, member_ids: ['an'] },
    ...{ week_time_id: '2027-01-11', deadline: '2027-01-15' },
  };
  const warning = (week, moverId) => missWarningFor([task], { week }, '2027-01-04', moverId);
  expect(warning('2027-01-25', 'an')).toMatch(/postpones your SHOP-1/);
  expect(warning('2027-01-25', 'lead')).toBeUndefined();
  expect(warning('2027-01-04', 'an')).toBeUndefined();
});
