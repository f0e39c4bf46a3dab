import { formatMoney } from '@contract/numbers';
import { totalOf } from '@contract/payments';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { ExpenseProjectNote } from './ExpenseProject';
import { type ExpenseValues, type PaymentValues } from './payment-values';

interface BillProps extends Pick<PaymentValues, 'expenses' | 'advance'> {
  /** Lists each expense above the sums. */
  isItemised?: boolean;
}

const titleOf = (expense: ExpenseValues): ReactNode => (
  <>
    {expense.title}
    {expense.project_id && <ExpenseProjectNote expense={expense} />}
  </>
);

export function Bill({ expenses, advance, isItemised }: BillProps): ReactNode {
  const total = totalOf(expenses);
  const due = total - (advance ?? 0);
  const lineOf = (title: ReactNode, amount: number, key?: number): ReactNode => (
    <tr key={key}>
      <th scope="row">{title}</th>
      <td>{formatMoney(amount)}</td>
    </tr>
  );

  return (
    <table className="bill framed" aria-label={t('Amounts')}>
      {isItemised && (
        <tbody>
          {expenses.map((expense, index) => lineOf(titleOf(expense), expense.cost ?? 0, index))}
        </tbody>
      )}
      <tfoot>
        {lineOf(t('Total'), total)}
        {lineOf(t('Less advance'), advance ?? 0)}
        {lineOf(due < 0 ? t('To return to the studio') : t('Amount due'), Math.abs(due))}
      </tfoot>
    </table>
  );
}
