import { dataOf } from '../support/caller';
import { addPerson } from '../support/factories';
import { download, PDF, upload } from '../support/files';
import { sheetAt, useOffice } from '../support/office';
import {
  addPayment,
  APPROVE,
  BANK,
  editSettings,
  MEMBERS,
  paymentFields,
  PAYMENTS,
  REJECT,
  TAKE_BACK,
} from '../support/requests';
import { edit, idsOf, read, refusalOf, remove } from '../support/work';

const { studio, people } = useOffice();
let hr, accountant, member, colleague, freelancer;
beforeAll(() => ({ hr, accountant, member, colleague, freelancer } = people));

const PAID = { paid_at: '2026-03-01T10:00:00.000Z' };
const put = (by, { id }, fields) => by.put(`${PAYMENTS}/${id}`, fields);
const costing = (cost) => ({ expenses: [{ title: 'Taxi', cost }] });
const approved = async (by, fields?) => edit(hr, PAYMENTS, await addPayment(by, fields), APPROVE);

it("starts in progress as its sender's, whatever else is sent", async () => {
  const forged = { ...APPROVE, ...PAID, member_id: colleague.id, total: 1, moderated_by: hr.id };
  expect(await addPayment(freelancer, { ...forged, ...costing('45000') })).toMatchObject({
    status: 'IN_PROGRESS',
    member_id: freelancer.id,
    moderated_by: null,
    paid_at: null,
    total: 45_000,
    amount_due: 45_000,
    payment_information: BANK,
  });
});

it.each([
  [{ title: ' ' }, 'Title is required'],
  [{ title: 'x'.repeat(151) }, 'Title must be at most 150 characters'],
  [{ payment_information: undefined }, 'Information is required'],
  [{ payment_information: { ...BANK, bank: '' } }, 'Information is required'],
  [{ payment_information: { ...BANK, account_number: 71 } }, 'Account number must be text'],
  [{ advance: undefined }, 'Advance is required'],
  [{ advance: -1 }, 'Advance must be at least 0'],
  [{ expenses: [] }, 'Expenses is required'],
  [{ expenses: [{ cost: 1 }] }, 'Title is required'],
  [costing(null), 'Cost is required'],
  [costing(1.5), 'Cost must be a whole number'],
  [costing('700.000'), 'Cost must be a number'],
])('refuses %j', async (fields, message) => {
  expect(await refusalOf(member.post(PAYMENTS, paymentFields(fields)))).toBe(message);
});

it('holds up to five receipts, which deciders read while it links them', async () => {
  const [picture, bill] = [await upload(member), await upload(member, PDF, 'Hóa đơn tháng 3.pdf')];
  const refusal = (attachments, by = member) =>
    refusalOf(by.post(PAYMENTS, paymentFields({ attachments })));
  expect(await refusal([{ url: bill.url, type: 'IMAGE' }])).toBe(
    'File type not supported. Only support PNG, JPG, JPEG, WebP, GIF',
  );
  expect(await refusal(Array(6).fill({ url: bill.url }))).toMatch(/^Maximum 5 attachments/);

  const payment = await addPayment(member, { attachments: [picture, bill] });
  expect(payment.attachments).toMatchObject([
    { type: 'IMAGE' },
    { type: 'FILE', metadata: { name: 'Hóa đơn tháng 3.pdf', size: PDF.length } },
  ]);
  expect(await refusal([bill], colleague)).toMatch(/no such file/);
  expect((await download(accountant, bill).expect(200)).body).toEqual(PDF);

  await edit(member, PAYMENTS, payment, { attachments: [picture] });
  await download(accountant, bill).expect(404);
  await remove(member, PAYMENTS, payment);
  await download(accountant, picture).expect(404);
});

it("is its member's to change until it is decided, and decided only as it was seen", async () => {
  const payment = await addPayment(member);
  expect(await edit(member, PAYMENTS, payment, payment)).toEqual(payment);
  await put(hr, payment, { ...APPROVE, advance: 5 }).expect(403);
  await edit(member, PAYMENTS, payment, costing(9_000_000));
  const stale = await put(hr, payment, { ...APPROVE, expected: { version: 1 } }).expect(409);
  expect(stale.body.data).toMatchObject({ total: 9_000_000, status: 'IN_PROGRESS' });

  expect(await refusalOf(put(hr, payment, { status: 'REJECTED' }))).toBe('Reason is required');
  expect(await edit(accountant, PAYMENTS, payment, REJECT)).toMatchObject({
    ...REJECT,
    moderator: { name: 'Thu' },
  });
  await put(hr, payment, APPROVE).expect(409);
  await put(member, payment, { title: 'Again' }).expect(409);
  await put(member, payment, { status: 'IN_PROGRESS' }).expect(409);
  await member.delete(`${PAYMENTS}/${payment.id}`).expect(409);
});

it('is marked as paid once, after approval, and never decided or marked by its member', async () => {
  const payment = await addPayment(accountant);
  expect(await refusalOf(put(accountant, payment, APPROVE), 409)).toMatch(/^Nobody decides/);
  expect(await refusalOf(put(hr, payment, PAID), 409)).toMatch(/^Only an approved request/);
  await edit(hr, PAYMENTS, payment, APPROVE);
  expect(await refusalOf(put(accountant, payment, PAID), 409)).toMatch(/^Nobody marks/);
  expect(await refusalOf(put(hr, payment, { paid_at: '2026-03-09' }))).toMatch(/in the future/);

  await edit(hr, PAYMENTS, payment, PAID);
  expect(await read(accountant, PAYMENTS, payment)).toMatchObject(PAID);
  expect(await refusalOf(put(hr, payment, { paid_at: '2026-03-02' }), 409)).toMatch(/already/);
  expect(await edit(hr, PAYMENTS, payment, { paid_at: null })).toMatchObject({ paid_at: null });
});

it('lists latest first, by status and member, and exports what is to be paid', async () => {
  const waiting = await addPayment(hr);
  const paid = await edit(hr, PAYMENTS, await approved(member), PAID);
  await edit(hr, PAYMENTS, await addPayment(colleague), REJECT);
  studio.setClock('2026-03-02T09:00+07:00');
  const due = await approved(member, { advance: 200_000, title: 'R&D <trip>\uFFFF' });
  await approved(colleague, costing(50_000));

  const listed = async (by, query) => idsOf(await dataOf(by.get(PAYMENTS, query)));
  expect(await listed(hr, { member_ids: member.id })).toEqual([due.id, paid.id]);
  expect(await listed(member, { is_paid: true })).toEqual([paid.id]);
  expect(await listed(member, { member_ids: colleague.id })).toEqual([]);
  expect(await listed(accountant, { status: 'IN_PROGRESS' })).toEqual([waiting.id]);
  expect(await listed(hr, { status: 'IN_PROGRESS', of_others: true })).toEqual([]);

  await edit(hr, MEMBERS, member, { employee_code: '007' });
  const { header, rows, totals } = await sheetAt(accountant, `${PAYMENTS}/export`);
  expect(header.join()).toBe(
    'Code,Member,Title,Account holder,Bank,Account number,Expenses,Advance,To transfer,To collect,Approved by',
  );
  expect(rows.map(Object.values)).toEqual([
    [null, 'Đức', 'Trip', ...Object.values(BANK), 50_000, 0, 50_000, 0, 'Hoa'],
    ['007', 'Minh', 'R&D <trip>', ...Object.values(BANK), 1_200_000, 200_000, 1_000_000, 0, 'Hoa'],
  ]);
  expect(totals).toMatchObject({ Expenses: 1_250_000, Advance: 200_000, 'To transfer': 1_050_000 });
});

const totalsOf = (query = {}) => dataOf(accountant.get(`${PAYMENTS}/totals`, query));
const paidIn = (paid_month) => sheetAt(accountant, `${PAYMENTS}/export`, { paid_month });

it('totals what is to transfer and what is to collect apart', async () => {
  await approved(member, { advance: 1_000_000 });
  await approved(colleague, { advance: 1_900_000 });
  await addPayment(member);
  expect(await totalsOf()).toEqual({ transfer: 200_000, collect: 700_000 });
  expect(await totalsOf({ member_ids: member.id })).toEqual({ transfer: 200_000, collect: 0 });
  const { totals } = await sheetAt(accountant, `${PAYMENTS}/export`);
  expect(totals).toMatchObject({ 'To transfer': 200_000, 'To collect': 700_000 });
});

describe('taking a decision back', () => {
  it.each([APPROVE, REJECT])(
    'lets the member edit what was $status, for a new decision',
    async (verdict) => {
      const payment = await edit(hr, PAYMENTS, await addPayment(member), verdict);
      for (const reason of [undefined, ' '])
        expect(await refusalOf(put(hr, payment, { ...TAKE_BACK, reason }))).toBe(
          'Reason is required',
        );
      const reopened = await edit(accountant, PAYMENTS, payment, TAKE_BACK);
      expect(reopened).toMatchObject({
        status: 'IN_PROGRESS',
        moderator: null,
        rejected_reason: null,
        reopener: { name: 'Thu' },
        reopened_reason: TAKE_BACK.reason,
      });
      expect(await totalsOf()).toEqual({ transfer: 0, collect: 0 });

      await edit(member, PAYMENTS, payment, { ...reopened, ...costing(9_000_000) });
      expect(await refusalOf(put(hr, payment, PAID), 409)).toMatch(/^Only an approved request/);
      await put(hr, payment, { ...APPROVE, expected: { version: reopened.version } }).expect(409);
      expect(await edit(hr, PAYMENTS, payment, APPROVE)).toMatchObject({
        total: 9_000_000,
        reopener: null,
        reopened_reason: null,
      });
    },
  );

  it.each([APPROVE, REJECT])(
    "is refused for one's own request that was $status",
    async (verdict) => {
      const payment = await edit(hr, PAYMENTS, await addPayment(accountant), verdict);
      expect(await refusalOf(put(accountant, payment, TAKE_BACK), 409)).toMatch(/^Nobody decides/);
      await put(accountant, payment, { ...TAKE_BACK, ...costing(9_000_000) }).expect(409);
      await put(hr, payment, { ...TAKE_BACK, ...costing(9_000_000) }).expect(403);
      expect(await read(hr, PAYMENTS, payment)).toEqual(payment);
    },
  );

  it('is refused once paid, and along with a change of the paid mark', async () => {
    const payment = await approved(member);
    await put(hr, payment, { ...TAKE_BACK, ...PAID }).expect(409);
    const paid = await edit(hr, PAYMENTS, payment, PAID);
    for (const fields of [TAKE_BACK, { ...TAKE_BACK, paid_at: null }])
      expect(await refusalOf(put(hr, payment, fields), 409)).toMatch(/has been paid/);
    expect(await read(hr, PAYMENTS, payment)).toEqual(paid);
  });

  it.each([TAKE_BACK, PAID])('does not both happen and let %j through', async (other) => {
    const payment = await approved(member);
    const answers = await Promise.all([
      put(hr, payment, TAKE_BACK),
      put(accountant, payment, other),
    ]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  it('from a stale tab leaves a later decision alone', async () => {
    const seen = await approved(member);
    await edit(accountant, PAYMENTS, seen, TAKE_BACK);
    await edit(accountant, PAYMENTS, seen, APPROVE);
    await put(hr, seen, { ...TAKE_BACK, expected: { version: seen.version } }).expect(409);
  });
});

it("keeps a month's payments as they were, whoever is renamed or leaves, and in any time zone", async () => {
  const { ceo } = people;
  const leaver = await addPerson(ceo, { name: 'Lan' });
  const approver = await addPerson(ceo, { name: 'Quân', roleCode: 'HR' });
  await edit(hr, MEMBERS, leaver, { employee_code: 'E1' });
  const pay = async (paid_at, fields?) => {
    const payment = await edit(approver, PAYMENTS, await addPayment(leaver, fields), APPROVE);
    return edit(accountant, PAYMENTS, payment, { paid_at });
  };
  const february = await pay('2026-02-28T16:59:00.000Z');
  const march = await pay('2026-02-28T17:00:00.000Z', { advance: 1_900_000 });
  const unpaid = await approved(leaver);

  const before = await paidIn('2026-03');
  expect(before.headers['content-disposition']).toContain('"payments-paid-2026-03.xlsx"');
  expect(before.rows).toMatchObject([
    {
      Code: 'E1',
      Member: 'Lan',
      Transferred: 0,
      Collected: 700_000,
      'Approved by': 'Quân',
      'Paid on': '01/03/2026',
      'Marked as paid by': 'Thu',
    },
  ]);

  await edit(ceo, MEMBERS, leaver, { name: 'Lan Anh', employee_code: 'E2' });
  await edit(ceo, MEMBERS, approver, { name: 'Minh Quân' });
  await remove(ceo, MEMBERS, leaver);
  await editSettings(ceo, { time_zone: 'UTC' });
  expect((await paidIn('2026-03')).rows).toEqual(before.rows);
  expect(await dataOf(hr.get(PAYMENTS, { paid_month: '2026-03' }))).toEqual([march]);
  expect(await totalsOf({ paid_month: '2026-02' })).toEqual({ transfer: 1_200_000, collect: 0 });
  expect((await sheetAt(hr, `${PAYMENTS}/export`)).rows).toMatchObject([
    { Code: 'E2', Member: 'Lan Anh' },
  ]);

  await edit(hr, PAYMENTS, unpaid, TAKE_BACK);
  await edit(hr, PAYMENTS, unpaid, REJECT);
  await edit(hr, PAYMENTS, february, { paid_at: null });
  expect((await paidIn('2026-02')).rows).toEqual([]);
  expect(await totalsOf()).toEqual({ transfer: 1_200_000, collect: 0 });
  await accountant.get(`${PAYMENTS}/export`, { paid_month: '2026-13' }).expect(400);
});
