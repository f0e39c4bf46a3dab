import readSheets from 'read-excel-file/node';
import { daysBetween, mondayOf } from '../../server/contract/dates';
import { useAgency } from '../support/agency';
import { dataOf } from '../support/caller';
import {
  deciding,
  drafting,
  ENTRIES,
  logging,
  marginOf,
  marking,
  SEND_BACK,
  setBilling,
  setCost,
  spend,
  STATEMENTS,
  submitting,
  TIMESHEETS,
} from '../support/hours';
import { read } from '../support/work';
import { randomFrom } from '../faults/random';

const SEEDS = process.env.BILLING_SEEDS?.split(',') ?? ['1', '2', '3'];
const ROUNDS = 14;
const DAYS = daysBetween('2026-01-12', '2026-03-01');
const RAISE = '2026-02-04';

const { studio, people, stage } = useAgency();

const sum = (items, field) => items.reduce((total, item) => total + item[field], 0);
const hundredths = (hours) => Math.round(hours * 100);

/** What the hours of one line cost, worked out apart from the server: cents, half up. */
const priceOf = (hours, rate) => Math.floor((hours * rate + 50) / 100);

/** The lines that these entries should make. */
function linesOf(entries, rateOn) {
  const lines = new Map();
  for (const { date, member_id, hours } of entries) {
    const key = `${date.slice(0, 7)} ${member_id} ${rateOn(date)}`;
    lines.set(key, (lines.get(key) ?? 0) + hundredths(hours));
  }
  return [...lines]
    .map(([key, hours]) => ({ key, hours, amount: priceOf(hours, Number(key.split(' ')[2])) }))
    .sort(byKey);
}
const byKey = (a, b) => (a.key < b.key ? -1 : 1);

it.each(SEEDS)(
  'keeps each approved hour on at most one live statement, and all figures in agreement, with seed %s',
  async (seed) => {
    const { ceo, accountant, lead, member, colleague, freelancer } = people;
    const { project } = stage;
    const { below, oneOf } = randomFrom(seed);
    const workers = [member, colleague, freelancer];
    const [early, late, cost] = [2000 + below(3000), 2000 + below(3000), 300_001 + below(1000)];
    const rateOn = (date) => (date < RAISE ? early : late);
    const exchangeRate = () => (2_500_000 + below(200_000)) / 100;
    await setBilling(lead, project, { currency: 'USD', rate: early, exchange_rate: 26_000 });
    await setBilling(lead, project, {
      currency: 'USD',
      rate: late,
      effective_from: RAISE,
      exchange_rate: 26_000,
    });
    for (const worker of workers) await setCost(accountant, worker, cost);
    const secondNode = accountant.at((await studio.addApi()).url);

    const all = (path) => dataOf(ceo.get(path, { project_id: project.id, limit: 1000 }));
    const withOne = (items, act) => (items.length > 0 ? act(oneOf(items)) : undefined);
    // The rounds move through the weeks, since a sent statement closes those before it.
    let recent = [];
    const drafted = (by) => drafting(by, project, oneOf(recent), { exchange_rate: exchangeRate() });

    async function expectAgreement() {
      const entries = await all(ENTRIES);
      const statements = await Promise.all(
        (await all(STATEMENTS)).map((each) => read(ceo, STATEMENTS, each)),
      );
      const live = statements.filter(({ status }) => status !== 'VOID');
      const approved = entries.filter(({ status }) => status === 'APPROVED');
      expect(
        entries.filter(
          ({ statement_id }) => statement_id && !live.some(({ id }) => id === statement_id),
        ),
      ).toEqual([]);

      // An entry names one statement. Each statement's lines are exactly its own entries, so no hour is in two.
      for (const { id, lines, total, total_in_dong, exchange_rate, end_date } of live) {
        const own = entries.filter(({ statement_id }) => statement_id === id);
        const billed = lines.filter(({ kind }) => kind === 'HOURS');
        expect(own.every(({ date, is_billable }) => is_billable && date <= end_date)).toBe(true);
        expect(
          billed
            .map(({ date, member_id, rate, hours, amount }) => ({
              key: `${date.slice(0, 7)} ${member_id} ${rate}`,
              hours: hundredths(hours),
              amount,
            }))
            .sort(byKey),
        ).toEqual(linesOf(own, rateOn));
        expect([sum(lines, 'amount'), sum(lines, 'amount_in_dong')]).toEqual([
          total,
          total_in_dong,
        ]);
        expect(total_in_dong).toBe(Math.floor((total * hundredths(exchange_rate) + 5000) / 10_000));
      }
      const numbers = statements.flatMap(({ number }) => number ?? []).sort((a, b) => a - b);
      expect(numbers).toEqual(numbers.map((_, index) => index + 1));

      const sent = live.filter(({ status }) => status !== 'DRAFT');
      const unsent = approved.filter(
        ({ is_billable, statement_id }) =>
          is_billable && !sent.some(({ id }) => id === statement_id),
      );
      const expenses = await studio.sql('SELECT cost::integer, statement_id FROM project_expenses');
      const billedOn = (list) =>
        list.flatMap(({ lines }) => lines.filter(({ kind }) => kind === 'EXPENSE'));
      expect(billedOn(live)).toHaveLength(
        expenses.filter(({ statement_id }) => statement_id).length,
      );
      const unbilled =
        sum(linesOf(unsent, rateOn), 'amount') * 260 +
        sum(expenses, 'cost') -
        sum(billedOn(sent), 'expense');
      const figures = {
        hours:
          sum(
            linesOf(approved, () => 0),
            'hours',
          ) / 100,
        revenue: sum(sent, 'total_in_dong') + unbilled,
        cost:
          sum(
            linesOf(approved, () => cost),
            'amount',
          ) + sum(expenses, 'cost'),
        unbilled,
        unpaid: sum(
          sent.filter(({ status }) => status === 'SENT'),
          'total_in_dong',
        ),
      };
      const margin = await marginOf(accountant, project);
      expect(margin).toMatchObject(figures);
      expect(await dataOf(accountant.get('/v1/margins'))).toMatchObject(figures);
      expect([sum(margin.months, 'revenue'), sum(margin.months, 'cost')]).toEqual([
        figures.revenue,
        figures.cost,
      ]);
      return statements;
    }

    let statements = [];
    for (let round = 0; round < ROUNDS; round++) {
      recent = DAYS.slice(round * 3, round * 3 + 10);
      const [worker, day] = [oneOf(workers), oneOf(recent.slice(4))];
      const days = DAYS.filter((each) => mondayOf(each) === mondayOf(day) && below(2));
      for (const date of days)
        await logging(worker, project, date, (1 + below(900)) / 100, { is_billable: below(5) > 0 });
      const submitted = (await submitting(worker, day)).body.data ?? [];
      if (below(4) === 0)
        await spend(accountant, worker, project, 1 + below(3_000_000), { date: day });
      const sheets = await all(TIMESHEETS);

      // All at once, on two APIs. Each may be refused, but none may fail.
      const answers = await Promise.all([
        ...submitted.map((sheet) => deciding(lead, sheet)),
        drafted(lead),
        drafted(secondNode),
        drafted(ceo),
        below(3) === 0 && withOne(sheets, (sheet) => deciding(lead, sheet, SEND_BACK)),
        withOne(statements, (each) =>
          marking(secondNode, each, oneOf(['SENT', 'SENT', 'PAID', 'VOID'])),
        ),
        withOne(statements, (each) => marking(accountant, each, 'SENT')),
        below(3) === 0 && withOne(statements, ({ id }) => lead.delete(`${STATEMENTS}/${id}`)),
        below(3) === 0 &&
          withOne(statements, ({ id }) =>
            lead.put(`${STATEMENTS}/${id}`, { end_date: oneOf(recent) }),
          ),
      ]);
      expect(
        answers.filter((answer) => answer && ![200, 404, 409].includes(answer.status)),
      ).toEqual([]);
      statements = await expectAgreement();
    }

    await drafting(lead, project, '2026-03-01', { exchange_rate: exchangeRate() });
    statements = await expectAgreement();
    expect(
      (await all(ENTRIES)).filter(
        ({ status, is_billable, statement_id }) =>
          status === 'APPROVED' && is_billable && !statement_id,
      ),
    ).toEqual([]);
    expect(statements.length).toBeGreaterThan(2);
    expect((await all(ENTRIES)).length).toBeGreaterThan(ROUNDS);
    for (const { id, lines, total, total_in_dong } of statements.slice(0, 5)) {
      const [{ data }] = await readSheets(
        (await lead.get(`${STATEMENTS}/${id}/export`).responseType('blob')).body,
      );
      const amounts = data.slice(1, lines.length + 2).map((row) => [hundredths(row[4]), row[5]]);
      expect(amounts).toEqual([
        ...lines.map((line) => [line.amount, line.amount_in_dong]),
        [total, total_in_dong],
      ]);
    }
  },
  60_000,
);
