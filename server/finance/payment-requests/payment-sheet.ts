import type { SheetColumn } from '../../contract/time-sheets';
import type { PaymentRequest } from './payments.dto';

type Column = SheetColumn<PaymentRequest>;
const text = (header: string, cellOf: Column['cellOf']): Column => ({
  header,
  cellOf,
  kind: 'text',
});
const money = (header: string, cellOf: Column['cellOf']): Column => ({
  header,
  cellOf,
  kind: 'money',
});

export const PAYMENT_SHEET: Column[] = [
  text('Member', ({ member }) => member.name),
  text('Title', ({ title }) => title),
  text('Account holder', ({ payment_information }) => payment_information.name),
  text('Bank', ({ payment_information }) => payment_information.bank),
  text('Account number', ({ payment_information }) => payment_information.account_number),
  money('Expenses', ({ total }) => total),
  money('Advance', ({ advance }) => advance),
  money('Amount due', ({ amount_due }) => amount_due),
  text('Approved by', ({ moderator }) => moderator?.name ?? null),
];
