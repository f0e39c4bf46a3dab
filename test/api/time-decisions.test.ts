import { dataOf } from '../support/caller';
import { FRI, MON, NEXT_MON, THU, TUE, useOffice, WED } from '../support/office';
import {
  APPROVE,
  ask,
  askAll,
  billableDaysOf,
  dayOff,
  decideAll,
  deleteAll,
  fullDays,
  grant,
  onBehalfOf,
  overtime,
  REJECT,
  TEAMS,
  TIME,
  wfh,
} from '../support/requests';
import { edit, idsOf, read, refusalOf } from '../support/work';

const { studio, people } = useOffice();
let ceo, hr, member, colleague, freelancer;
beforeAll(() => ({ ceo, hr, member, colleague, freelancer } = people));

const put = (by, { id }, fields) => by.put(`${TIME}/${id}`, fields);

describe('deciding and changing', () => {
  it('needs a reason to reject, and takes one decision only', async () => {
    const [request, atHome] = await askAll(member, [dayOff(TUE), wfh(WED)]);
    const blank = { status: 'REJECTED', rejected_reason: '  ' };
    expect(await refusalOf(put(hr, request, blank))).toBe('Reason is required');
    expect(await edit(hr, TIME, request, { ...blank, rejected_reason: ' Busy ' })).toMatchObject({
      status: 'REJECTED',
      rejected_reason: 'Busy',
      moderator: { name: 'Hoa' },
    });

    for (const again of [APPROVE, REJECT, { status: 'PENDING' }])
      expect(await refusalOf(put(ceo, request, again), 409)).toMatch(
        /already been rejected by Hoa/,
      );
    await refusalOf(put(hr, atHome, REJECT), 409);
    expect(await refusalOf(put(member, request, { date: THU }), 409)).toMatch(/^A rejected/);
    await ask(member, dayOff(TUE));
  });

  it('lets nobody decide their own, alone, in bulk or along with an edit', async () => {
    for (const person of [member, hr, ceo]) {
      const own = await ask(person, dayOff(TUE));
      const attempts = [
        put(person, own, APPROVE),
        put(person, own, { ...APPROVE, note: 'Edited' }),
        person.put(`${TIME}/bulk-update`, { items: [{ id: own.id, ...REJECT }] }),
      ];
      for (const attempt of attempts)
        expect(await refusalOf(attempt, 409)).toBe('Nobody decides their own request');
      expect(await read(person, TIME, own)).toEqual(own);
    }
  });

  it('decides many at once or none, and never what the decider has not seen', async () => {
    const requests = await askAll(member, fullDays(TUE, WED));
    const items = requests.map(({ id, version }) => ({ id, ...APPROVE, expected: { version } }));
    await edit(member, TIME, requests[1], { date: THU });
    const { body } = await hr.put(`${TIME}/bulk-update`, { items }).expect(409);
    expect(body.data).toMatchObject({ date: THU });
    expect(await dataOf(hr.get(`${TIME}/count`, { status: 'PENDING' }))).toBe(2);
    expect(await decideAll(hr, requests)).toMatchObject([APPROVE, APPROVE]);
  });

  it('makes approved leave or overtime pending on an edit, but not on being sent back', async () => {
    const [leave, extra, atHome] = await grant(hr, member, [dayOff(TUE), overtime(WED), wfh(THU)]);
    const approved = await read(member, TIME, leave);
    expect(await edit(member, TIME, leave, approved)).toEqual(approved);

    const pending = { status: 'PENDING', moderated_by: null };
    expect(await edit(member, TIME, leave, { ...approved, date: FRI })).toMatchObject(pending);
    expect(await edit(member, TIME, extra, { ot_hours: 4, status: 'PENDING' })).toMatchObject(
      pending,
    );
    expect(await edit(member, TIME, atHome, { date: NEXT_MON })).toMatchObject(APPROVE);
    await refusalOf(put(member, atHome, { type: 'DAY_OFF' }));
    await refusalOf(put(hr, atHome, { member_id: colleague.id }));
  });

  it('approves what HR enters or corrects in the same call, but never their own', async () => {
    const enter = (by, fields) =>
      by.post(`${TIME}/bulk-create`, { items: [fields], approve: true });
    const approved = { status: 'APPROVED', moderated_by: hr.id };
    const [entered] = await dataOf(enter(hr, onBehalfOf(member, dayOff(TUE))));
    expect(entered).toMatchObject({ ...approved, billable_days: 1 });

    const correction = { time_range: 'MORNING', approve: true };
    await refusalOf(put(member, entered, correction), 409);
    await refusalOf(enter(member, dayOff(WED)), 409);
    await refusalOf(enter(hr, dayOff(WED)), 409);
    await refusalOf(enter(colleague, onBehalfOf(member, dayOff(WED))), 403);
    expect(await edit(hr, TIME, entered, correction)).toMatchObject({
      ...approved,
      billable_days: 0.5,
    });
  });

  it('withdraws a range whole or not at all, and gives its quota back', async () => {
    const [started] = await grant(hr, member, fullDays('2026-02-27'));
    const range = await askAll(member, fullDays(TUE, WED, THU));
    await ask(member, dayOff(FRI));
    await refusalOf(deleteAll(member, [...range, started]), 409);
    await refusalOf(deleteAll(colleague, range), 403);
    expect(await billableDaysOf(member)).toEqual([1, 1, 1, 1, 0]);

    await dataOf(deleteAll(member, range));
    expect(await billableDaysOf(member)).toEqual([1, 1]);
  });

  it("lists leave by range, a pending one whole, and only one's own but for HR", async () => {
    const rangesFor = (by, query?) => dataOf(by.get(`${TIME}/ranges`, query));
    const datesIn = (ranges) => ranges.map(({ requests }) => requests.map(({ date }) => date));
    const range = await askAll(member, fullDays('2026-03-30', '2026-03-31', '2026-04-01'));
    await askAll(member, [wfh(TUE), wfh(WED)]);
    const whole = range.map(({ date }) => date);

    const own = await rangesFor(member);
    expect(datesIn(own)).toEqual([whole, [WED], [TUE]]);
    expect(datesIn(await rangesFor(member, { sort_name: 'ASC' }))).toEqual([[TUE], [WED], whole]);
    expect(datesIn(await rangesFor(member, { sort_by: 'created_at' }))[0]).toEqual(whole);
    expect(own[0].left_afterwards).toEqual([]);
    expect(await rangesFor(colleague, { member_id: member.id })).toEqual([]);

    const april = { start_date: '2026-04-01' };
    expect(await rangesFor(hr, april)).toMatchObject([
      { requests: range, left_afterwards: [{ days: 9 }] },
    ]);
    await decideAll(hr, range);
    expect(datesIn(await rangesFor(hr, april))).toEqual([['2026-04-01']]);
  });

  it('lets HR correct a request that 0.1.0 kept on a weekday that is no longer worked', async () => {
    const request = await ask(member, wfh(FRI));
    await studio.sql("UPDATE term_changes SET value = '[1, 2, 3, 4]' WHERE term = 'work_days'");
    expect(await edit(hr, TIME, request, { note: 'Agreed' })).toMatchObject({ note: 'Agreed' });
    expect(await refusalOf(put(hr, request, { date: '2026-03-13' }))).toMatch(/not a work day/);
  });

  it("queues others' batches, oldest first, with the balance and the teammates away", async () => {
    const [team] = await dataOf(ceo.get(TEAMS));
    await edit(ceo, TEAMS, team, { member_ids: [member.id, colleague.id, hr.id] });
    await grant(hr, colleague, [dayOff('2026-12-31', 'MORNING')]);
    await grant(hr, freelancer, [dayOff('2026-12-31')]);
    await ask(hr, dayOff('2027-01-04', 'AFTERNOON'));
    const leave = await askAll(member, [dayOff('2026-12-31'), dayOff('2027-01-04', 'MORNING')]);
    const extra = await ask(colleague, overtime(MON));

    const { body } = await hr.get(`${TIME}/queue`).expect(200);
    expect(body).toMatchObject({
      total: 2,
      data: [
        {
          requests: leave,
          left_afterwards: [
            { year: 2026, days: 11 },
            { year: 2027, days: 11.5 },
          ],
          teammates_away: [{ name: 'Đức' }],
        },
        { requests: [extra], left_afterwards: [], teammates_away: [] },
      ],
    });
    const ofTeam = { team_id: team.id, type: 'DAY_OFF', end_date: '2026-12-31', status: 'PENDING' };
    expect(idsOf(await dataOf(colleague.get(TIME, ofTeam)))).toEqual([leave[0].id]);
  });
});
