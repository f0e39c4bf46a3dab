import { t, textOf } from '@contract/message-text';
import { formatMoney } from '@contract/numbers';
import { PAYMENT_MESSAGES } from '@contract/payments';
import { type PaymentRequest, type Schemas } from '@/lib/api/types';
import type { FormErrors } from '@/lib/forms/use-form';
import type { FieldViews } from '@/ui/ConflictDialog';
import { describeBank, isBankComplete } from '../members/BankFields';

export type ExpenseValues = Omit<Schemas['Expense'], 'cost'> & { cost: number | null };

export type PaymentValues = Pick<
  PaymentRequest,
  'title' | 'payment_information' | 'attachments' | 'note'
> & {
  expenses: ExpenseValues[];
  advance: number | null;
};

export const NO_EXPENSE: ExpenseValues = { title: '', cost: null };

/** Ignores lines that were left empty. */
export const filledIn = (expenses: ExpenseValues[]): ExpenseValues[] =>
  expenses.filter(({ title, cost }) => title.trim() || cost !== null);

function problemOfExpenses(expenses: ExpenseValues[]): string | undefined {
  if (expenses.length === 0) return textOf(PAYMENT_MESSAGES.expensesRequired);
  if (expenses.some(({ title }) => !title.trim())) return textOf(PAYMENT_MESSAGES.titleRequired);
  return expenses.some(({ cost }) => cost === null)
    ? textOf(PAYMENT_MESSAGES.costRequired)
    : undefined;
}

export const validatePayment = (values: PaymentValues): FormErrors<PaymentValues> => ({
  title: !values.title.trim() && PAYMENT_MESSAGES.titleRequired,
  expenses: problemOfExpenses(filledIn(values.expenses)),
  advance: values.advance === null && PAYMENT_MESSAGES.advanceRequired,
  payment_information:
    !isBankComplete(values.payment_information) && PAYMENT_MESSAGES.informationRequired,
});

export const PAYMENT_VIEWS: FieldViews<PaymentValues> = {
  title: [t('Title')],
  expenses: [
    t('Expenses'),
    (expenses) =>
      expenses.map(({ title, cost }) => `${title} ${formatMoney(cost ?? 0)}`).join(', '),
  ],
  advance: [t('Advance'), (advance) => formatMoney(advance ?? 0)],
  payment_information: [t('Payment information'), describeBank],
  attachments: [
    t('Receipts'),
    (attachments) => attachments.map(({ metadata }) => metadata.name).join(', '),
  ],
  note: [t('Note')],
};

export const describeDue = ({ amount_due }: Pick<PaymentRequest, 'amount_due'>): string =>
  amount_due < 0
    ? t('{amount} to return', { amount: formatMoney(-amount_due) })
    : t('{amount} due', { amount: formatMoney(amount_due) });
