import { dataOf } from '../support/caller';
import { FRI, MON, NEXT_MON, SAT, THU, TUE, useOffice, WED } from '../support/office';
import {
  addHoliday,
  adjust,
  adjustmentFields,
  ADJUSTMENTS,
  ask,
  askAll,
  balanceOf,
  billableDaysOf,
  dayOff,
  editSettings,
  fullDays,
  HOLIDAYS,
  onBehalfOf,
  overtime,
  REJECT,
  requestsOf,
  TIME,
  timeOff,
  wfh,
} from '../support/requests';
import { edit, read, refusalOf, remove } from '../support/work';

const { studio, people } = useOffice();
let ceo, hr, member, colleague, freelancer;
beforeAll(() => ({ ceo, hr, member, colleague, freelancer } = people));

const OVER_WFH =
  'You exceed the available work-from-home days. Please reduce the day to process the request.';
const OVER_TIME_OFF =
  'You exceed the available time-off hour. Please reduce the hour to process the request.';

const refusalToAsk = (fields, status?, by = member) => refusalOf(by.post(TIME, fields), status);
const put = (by, { id }, fields) => by.put(`${TIME}/${id}`, fields);

describe('asking', () => {
  it('starts leave and overtime pending, the rest approved, whatever else is sent', async () => {
    const forged = { status: 'APPROVED', is_billable: true, billable_days: 1, moderated_by: hr.id };
    const requests = [
      await ask(member, { ...dayOff(TUE), leave_type: 'Unpaid', ...forged }),
      ...(await askAll(member, [{ ...overtime(WED), ...forged }])),
      await ask(member, { ...wfh(THU), status: 'REJECTED', leave_type: 'Sick', ot_hours: 3 }),
      await ask(freelancer, timeOff(FRI, '09:00', '10:30')),
    ];
    expect(requests).toMatchObject([
      { status: 'PENDING', is_billable: false, billable_days: 0, moderated_by: null },
      { status: 'PENDING', ot_hours: 2, moderated_by: null },
      { status: 'APPROVED', leave_type: null, ot_hours: null },
      { status: 'APPROVED', member_id: freelancer.id, time_off: { from: '09:00', to: '10:30' } },
    ]);
  });

  it.each([
    [{ type: 'DAY_OFF', time_range: 'MORNING' }, 'Please select date'],
    [wfh(''), 'Please select date'],
    [{ type: 'WFH', date: TUE }, 'This field is required'],
    [{ type: 'TIME_OFF', date: TUE }, 'This field is required'],
    [timeOff(undefined, '09:00', '10:00'), 'This field is required'],
    [timeOff(TUE, '09:00', ''), 'This field is required'],
    [timeOff(TUE, '10:00', '10:00'), 'Invalid time'],
    [timeOff(TUE, '11:00', '10:00'), 'Invalid time'],
    [timeOff(TUE, '08:30', '10:00'), 'From must be one of 09:00, 09:30'],
    [timeOff(TUE, '17:00', '17:15'), 'To must be one of'],
    [overtime(TUE, null), 'Amount is required!'],
    [overtime(TUE, 0), 'Amount is greater or equal than 0!'],
    [overtime(TUE, -1), 'Amount is greater or equal than 0!'],
    [overtime(TUE, 20.5), 'Amount is smaller or equal than 20!'],
    [{ ...wfh(TUE), note: 'x'.repeat(151) }, 'Note must be at most 150 characters'],
    [dayOff(SAT), '07/03/2026 is not a work day'],
    [wfh(SAT), '07/03/2026 is not a work day'],
    [timeOff(SAT, '09:00', '10:00'), '07/03/2026 is not a work day'],
    [overtime('2028-01-01'), 'Requests are taken up to 31/12/2027'],
    [dayOff('2026-02-27'), 'Only sick leave and overtime can be dated before today'],
    [wfh('2026-02-27'), 'Only sick leave and overtime can be dated before today'],
    [overtime('2026-01-30'), 'at most 30 days back'],
    [dayOff('2026-01-30', 'MORNING', { leave_type: 'Sick' }), 'at most 30 days back'],
  ])('refuses %j', async (fields, message) => {
    expect(await refusalToAsk(fields)).toContain(message);
  });

  it('takes what is just within those limits, and any past date from HR for someone else', async () => {
    const sick = dayOff('2026-02-02', 'FULL_DAY', { leave_type: 'Sick' });
    await askAll(member, [overtime('2026-01-31', 20), sick, dayOff('2027-12-31')]);
    await ask(hr, onBehalfOf(member, wfh('2025-06-02')));
    expect(await requestsOf(member)).toHaveLength(4);

    expect(await refusalToAsk(wfh('2025-06-02'), 400, hr)).toMatch(/^Only sick leave/);
    await refusalToAsk(onBehalfOf(colleague, wfh(TUE)), 403);
  });

  it('takes several days at once, each with its half, and all or none of them', async () => {
    const send = (items) => member.post(`${TIME}/bulk-create`, { items });
    expect(await refusalOf(send([]))).toBe('Please select date');
    expect(await refusalOf(send(fullDays(SAT, '2026-03-08')))).toMatch(/not a work day/);
    await refusalOf(send(fullDays(TUE, WED, TUE)), 409);
    expect(await refusalOf(send([wfh(TUE), wfh(WED), wfh(THU)]), 409)).toBe(OVER_WFH);
    expect(await requestsOf(member)).toEqual([]);

    const made = await askAll(member, [dayOff(NEXT_MON), dayOff(SAT), dayOff(FRI, 'AFTERNOON')]);
    expect(made).toMatchObject([
      { date: FRI, time_range: 'AFTERNOON' },
      { date: NEXT_MON, time_range: 'FULL_DAY', batch_id: made[0].batch_id },
    ]);
  });

  it.each([
    [[wfh(TUE)], wfh(TUE, 'MORNING'), 409],
    [[wfh(TUE)], dayOff(TUE, 'MORNING'), 409],
    [[wfh(TUE)], timeOff(TUE, '09:00', '10:00'), 200],
    [[dayOff(TUE, 'MORNING')], wfh(TUE), 409],
    [[dayOff(TUE, 'MORNING')], wfh(TUE, 'AFTERNOON'), 200],
    [[dayOff(TUE, 'MORNING')], timeOff(TUE, '11:30', '12:30'), 409],
    [[dayOff(TUE, 'MORNING')], timeOff(TUE, '14:00', '15:00'), 200],
    [[dayOff(TUE, 'MORNING')], overtime(TUE), 200],
    [[dayOff(TUE)], overtime(TUE), 409],
    [[dayOff(TUE, 'MORNING'), dayOff(TUE, 'AFTERNOON')], overtime(TUE), 409],
    [[dayOff(TUE, 'MORNING'), overtime(TUE)], dayOff(TUE, 'AFTERNOON'), 409],
    [[overtime(TUE)], overtime(TUE), 409],
    [[timeOff(TUE, '09:00', '10:00')], timeOff(TUE, '09:30', '10:30'), 409],
    [[timeOff(TUE, '09:00', '10:00')], timeOff(TUE, '10:00', '10:30'), 200],
  ])('after %j, answers %j with %i', async (earlier, next, status) => {
    await askAll(member, earlier);
    await member.post(TIME, next).expect(status);
    await colleague.post(TIME, next).expect(200);
  });
});

describe('quotas', () => {
  it('blocks WFH and time off beyond the week, for HR too, until some is given back', async () => {
    const [first, , half] = await askAll(member, [wfh(TUE), wfh(WED), wfh(THU, 'MORNING')]);
    const hours = await ask(member, timeOff(TUE, '09:00', '10:30'));
    expect(await balanceOf(member)).toMatchObject({ wfh: 0, time_off: 0.5, day_off: 3 });
    expect(await balanceOf(member, NEXT_MON)).toMatchObject({ wfh: 2.5, time_off: 2 });
    expect(await balanceOf(member, TUE, { except_id: half.id })).toMatchObject({ wfh: 0.5 });

    expect(await refusalToAsk(wfh(FRI, 'MORNING'), 409)).toBe(OVER_WFH);
    expect(await refusalToAsk(onBehalfOf(member, wfh(FRI)), 409, hr)).toBe(OVER_WFH);
    expect(await refusalOf(put(member, half, { time_range: 'FULL_DAY' }), 409)).toBe(OVER_WFH);
    expect(await refusalToAsk(timeOff(FRI, '09:00', '10:00'), 409)).toBe(OVER_TIME_OFF);
    const longer = { time_off: { from: '09:00', to: '11:30' } };
    expect(await refusalOf(put(member, hours, longer), 409)).toBe(OVER_TIME_OFF);

    await remove(member, TIME, first);
    expect(await balanceOf(member)).toMatchObject({ wfh: 1 });
    await ask(member, wfh(FRI));
  });

  it('lets a week that is over a lowered quota shrink, but not grow', async () => {
    const [first] = await askAll(member, [wfh(TUE), wfh(WED)]);
    await editSettings(ceo, { wfh_per_week: 1 });
    await edit(member, TIME, first, { time_range: 'MORNING' });
    await refusalOf(put(member, first, { time_range: 'FULL_DAY' }), 409);
    expect(await balanceOf(member)).toMatchObject({ wfh: 0 });
  });

  it("bills leave within the month's quota, and hands what is given back to the oldest", async () => {
    const [half, whole] = await askAll(member, [dayOff(TUE, 'MORNING'), ...fullDays(WED, THU)]);
    const partly = await ask(member, dayOff('2026-03-20'));
    await ask(member, dayOff('2026-03-19'));
    expect(partly).toMatchObject({ billable_days: 0.5, is_billable: false });
    expect(await billableDaysOf(member)).toEqual([0.5, 1, 1, 0, 0.5]);
    expect(await balanceOf(member)).toMatchObject({ day_off: 0, day_off_year: 9 });

    await remove(member, TIME, half);
    expect(await billableDaysOf(member)).toEqual([1, 1, 0, 1]);
    await edit(hr, TIME, whole, REJECT);
    expect(await billableDaysOf(member)).toEqual([0, 1, 1, 1]);
    expect(await read(member, TIME, partly)).toMatchObject({ is_billable: true, version: 2 });
  });

  it("draws nothing for unpaid leave, which takes no other's place on becoming paid", async () => {
    const unpaid = await ask(member, dayOff(TUE, 'FULL_DAY', { leave_type: 'Unpaid' }));
    expect(await balanceOf(member)).toMatchObject({ day_off: 3, day_off_year: 12 });
    await askAll(member, fullDays(WED, THU, FRI));
    await edit(member, TIME, unpaid, { leave_type: 'Paid' });
    expect(await billableDaysOf(member)).toEqual([0, 1, 1, 1]);
  });

  it("adjusts one member's one year, with a reason, and reassesses their leave", async () => {
    await askAll(member, fullDays(TUE, WED));
    await adjust(hr, member, -10.5);
    expect(await billableDaysOf(member)).toEqual([1, 0.5]);
    await adjust(hr, member, 1);
    expect(await billableDaysOf(member)).toEqual([1, 1]);
    expect(await balanceOf(member)).toMatchObject({ day_off: 0.5, day_off_allowance: 2.5 });
    expect(await balanceOf(member, '2027-03-01')).toMatchObject({ day_off_year: 12 });
    expect(await balanceOf(colleague)).toMatchObject({ day_off_year: 12 });
    expect(await dataOf(member.get(ADJUSTMENTS, { year: 2026 }))).toHaveLength(2);

    const refusal = (fields, status?) =>
      refusalOf(hr.post(ADJUSTMENTS, { ...adjustmentFields(member), ...fields }), status);
    expect(await refusal({ reason: ' ' })).toBe('Reason is required');
    expect(await refusal({ days: 0 })).toBe('Days must not be 0');
    expect(await refusal({ days: 0.3 })).toBe('Days must be in steps of 0.5');
    expect(await refusal({ days: -3 }, 409)).toBe('The allowance for 2026 is only 2.5 days');
    expect(await refusal({ member_id: hr.id }, 409)).toBe('Nobody adjusts their own allowance');
  });

  it("reassesses everyone's leave when the studio's quota changes", async () => {
    await askAll(member, fullDays(TUE, WED, THU, FRI));
    await editSettings(ceo, { day_off_per_month: 4 });
    expect(await billableDaysOf(member)).toEqual([1, 1, 1, 1]);
    await editSettings(ceo, { day_off_per_year: 1.5 });
    expect(await billableDaysOf(member)).toEqual([1, 0.5, 0, 0]);
  });
});

describe('holidays', () => {
  it('cancels what was booked on a new or moved holiday, but for overtime', async () => {
    await askAll(member, fullDays(TUE, WED, THU, FRI));
    await askAll(colleague, [wfh(TUE), timeOff(TUE, '09:00', '10:00'), overtime(TUE)]);
    const holiday = await addHoliday(hr, TUE);
    expect(await billableDaysOf(member)).toEqual([1, 1, 1]);
    expect(await requestsOf(colleague)).toMatchObject([{ type: 'OT' }]);
    expect(await refusalToAsk(wfh(TUE))).toBe('03/03/2026 is a holiday');
    await refusalOf(hr.post(HOLIDAYS, { date: TUE, name: 'Again' }), 409);

    await edit(hr, HOLIDAYS, holiday, { date: WED });
    expect(await requestsOf(member)).toMatchObject([{ date: THU }, { date: FRI }]);
    expect(await dataOf(freelancer.get(HOLIDAYS, { start_date: WED }))).toMatchObject([
      { date: WED, name: 'Holiday' },
    ]);
    await remove(hr, HOLIDAYS, holiday);
    expect(await askAll(member, [wfh(TUE), wfh(WED)])).toHaveLength(2);
  });

  it("follows the studio's time zone and days back", async () => {
    await editSettings(ceo, { time_zone: 'America/Los_Angeles', backdate_days: 1 });
    studio.setClock('2026-03-04T07:00+07:00');
    await askAll(member, [wfh(TUE), overtime(MON)]);
    expect(await refusalToAsk(overtime('2026-03-01'))).toMatch(/at most 1 day back/);
  });
});
