import { formatDay } from '../../contract/dates';
import { msg, type Words } from '../../contract/messages';
import { totalOf } from '../../contract/payments';
import type { SheetColumn } from '../../contract/time-sheets';
import type { PaidNames } from './payment.entity';
import type { PaymentRequest } from './payments.dto';

/** An approved request, as the totals and the exports see it. */
export interface PaymentLine extends Pick<
  PaymentRequest,
  'title' | 'expenses' | 'advance' | 'payment_information' | 'paid_date'
> {
  names: PaidNames;
}

export const toTransfer = ({ expenses, advance }: PaymentLine): number =>
  Math.max(0, totalOf(expenses) - advance);
export const toCollect = ({ expenses, advance }: PaymentLine): number =>
  Math.max(0, advance - totalOf(expenses));

type Column = SheetColumn<PaymentLine>;
const columnOfKind =
  (kind: Column['kind']) =>
  (header: Words, cellOf: Column['cellOf']): Column => ({ header, cellOf, kind });
const [text, money] = [columnOfKind('text'), columnOfKind('money')];

const columnsWith = (transferHeader: Words, collectHeader: Words): Column[] => [
  text(msg('Code'), ({ names }) => names.employee_code),
  text(msg('Member'), ({ names }) => names.member),
  text(msg('Title'), ({ title }) => title),
  text(msg('Account holder'), ({ payment_information }) => payment_information.name),
  text(msg('Bank'), ({ payment_information }) => payment_information.bank),
  text(msg('Account number'), ({ payment_information }) => payment_information.account_number),
  money(msg('Expenses'), ({ expenses }) => totalOf(expenses)),
  money(msg('Advance'), ({ advance }) => advance),
  money(transferHeader, toTransfer),
  money(collectHeader, toCollect),
  text(msg('Approved by'), ({ names }) => names.approver),
];

export const TO_BE_PAID_SHEET = columnsWith(msg('To transfer'), msg('To collect'));

export const PAID_SHEET: Column[] = [
  ...columnsWith(msg('Transferred'), msg('Collected')),
  text(msg('Paid on'), ({ paid_date }) => paid_date && formatDay(paid_date)),
  text(msg('Marked as paid by'), ({ names }) => names.payer),
];
