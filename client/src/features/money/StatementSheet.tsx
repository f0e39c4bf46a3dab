import { type ReactNode } from 'react';
import {
  type Currency,
  describeCharge,
  exchangeRateInWords,
  formatCurrency,
  HOME_CURRENCY,
  NOT_AN_INVOICE,
  periodOfCharge,
  quantityInWords,
  statementTitleOf,
} from '@contract/billing';
import { type Day, formatDay } from '@contract/dates';
import { t, textOf } from '@contract/message-text';
import { formatMoney } from '@contract/numbers';
import type { Schemas } from '@/lib/api/types';
import { StatementChip } from './money-words';
import type { Statement } from './queries';

function Line({ line, currency }: { line: Schemas['Charge']; currency: Currency }): ReactNode {
  const count = quantityInWords(line);
  const rate = line.rate !== null && formatCurrency(line.rate, currency);
  return (
    <tr>
      <td>
        {describeCharge(line)}
        <div className="muted small">
          {periodOfCharge(line)}
          {line.expense !== null && currency !== HOME_CURRENCY && ` · ${formatMoney(line.expense)}`}
          {count && (
            <span className="narrow-only">
              {' '}
              · {count} × {rate}
            </span>
          )}
        </div>
      </td>
      <td className="wide-only">{count}</td>
      <td className="wide-only">{rate}</td>
      <td>{formatCurrency(line.amount, currency)}</td>
    </tr>
  );
}

/** Rendered from the statement alone, so that a sent one never changes. */
export function StatementSheet({ statement }: { statement: Statement }): ReactNode {
  const {
    studio_name,
    project,
    status,
    currency,
    exchange_rate,
    total,
    total_in_dong,
    bill_to,
    note,
    reason,
  } = statement;
  const dates: [string, Day | null][] = [
    [t('Up to'), statement.end_date],
    [t('Sent on'), statement.sent_date],
    [t('Paid on'), statement.paid_date],
    [t('Voided on'), statement.void_date],
  ];
  return (
    <article className="statement-sheet printed one-column framed" data-status={status}>
      <header className="row row-wrap">
        <div>
          <p className="muted">{studio_name}</p>
          <h2>{textOf(statementTitleOf(statement))}</h2>
        </div>
        <span className="push-right">
          <StatementChip status={status} />
        </span>
      </header>
      <dl className="statement-facts">
        {bill_to && (
          <div>
            <dt className="muted small">{t('Bill to')}</dt>
            <dd className="plain-text">{bill_to}</dd>
          </div>
        )}
        <div>
          <dt className="muted small">{t('Project')}</dt>
          <dd>{project.name}</dd>
        </div>
        {dates.map(
          ([label, day]) =>
            day && (
              <div key={label}>
                <dt className="muted small">{label}</dt>
                <dd>{formatDay(day)}</dd>
              </div>
            ),
        )}
      </dl>
      {reason && (
        <p className="plain-text">
          <strong>{t('Void:')}</strong> {reason}
        </p>
      )}
      <table aria-label={t('Lines')}>
        <thead>
          <tr>
            <th scope="col">{t('Description')}</th>
            <th scope="col" className="wide-only">
              {t('Quantity')}
            </th>
            <th scope="col" className="wide-only">
              {t('Rate')}
            </th>
            <th scope="col">{t('Amount')}</th>
          </tr>
        </thead>
        <tbody>
          {statement.lines.map((line, index) => (
            <Line key={index} line={line} currency={currency} />
          ))}
        </tbody>
      </table>
      <dl className="statement-total">
        <dt>{t('Total')}</dt>
        <dd>{formatCurrency(total, currency)}</dd>
        {exchange_rate !== null && total_in_dong !== null && (
          <>
            <dt className="muted">{textOf(exchangeRateInWords(currency, exchange_rate))}</dt>
            <dd className="muted">{formatMoney(total_in_dong)}</dd>
          </>
        )}
      </dl>
      {note && <p className="plain-text">{note}</p>}
      <footer className="muted small">{textOf(NOT_AN_INVOICE)}</footer>
    </article>
  );
}
