import { formatDay } from '../../contract/dates';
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
  (header: string, cellOf: Column['cellOf']): Column => ({ header, cellOf, kind });
const [text, money] = [columnOfKind('text'), columnOfKind('money')];

const columnsWith = (transferHeader: string, collectHeader: string): Column[] => [
  text('Code', ({ names }) => names.employee_code),
  text('Member', ({ names }) => names.member),
  text('Title', ({ title }) => title),
  text('Account holder', ({ payment_information }) => payment_information.name),
  text('Bank', ({ payment_information }) => payment_information.bank),
  text('Account number', ({ payment_information }) => payment_information.account_number),
  money('Expenses', ({ expenses }) => totalOf(expenses)),
  money('Advance', ({ advance }) => advance),
  money(transferHeader, toTransfer),
  money(collectHeader, toCollect),
  text('Approved by', ({ names }) => names.approver),
];

export const TO_BE_PAID_SHEET = columnsWith('To transfer', 'To collect');

export const PAID_SHEET: Column[] = [
  ...columnsWith('Transferred', 'Collected'),
  text('Paid on', ({ paid_date }) => paid_date && formatDay(paid_date)),
  text('Marked as paid by', ({ names }) => names.payer),
];
