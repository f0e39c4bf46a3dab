import {
  decimalsOf,
  describeCharge,
  exchangeRateInWords,
  HOME_CURRENCY,
  NOT_AN_INVOICE,
  periodOfCharge,
  quantityOf,
  STATEMENT_STATUS_LABELS,
  statementTitleOf,
  unitsIn,
} from '../../contract/billing';
import { asDay, asList, msg, type Phrase, type Words } from '../../contract/messages';
import type { SheetColumn } from '../../contract/time-sheets';
import { Charge } from '../charges/charges.dto';
import { Statement } from './statements.dto';

export const workbookNameOf = ({ number, end_date }: Statement): Phrase =>
  number === null
    ? msg({ context: 'workbook', template: 'statement-draft-{end_date}' }, { end_date })
    : msg({ context: 'workbook', template: 'statement-{number}' }, { number });

/** Amounts are in whole units, such as dollars, as a spreadsheet has them. */
export function statementColumns({ currency, total_in_dong }: Statement): SheetColumn<Charge>[] {
  const decimals = decimalsOf(currency);
  const inUnits = (amount: number | null): number | null =>
    amount === null ? null : amount / unitsIn(currency);
  const inDong: SheetColumn<Charge> = {
    header: msg('Amount in đồng'),
    kind: 'money',
    cellOf: (line) => line.amount_in_dong,
  };
  return [
    { header: msg('Period'), kind: 'text', cellOf: periodOfCharge },
    { header: msg('Description'), kind: 'text', cellOf: describeCharge },
    { header: msg('Quantity'), kind: 'number', isSummed: false, cellOf: quantityOf },
    {
      header: msg('Rate ({currency})', { currency }),
      kind: 'number',
      decimals,
      isSummed: false,
      cellOf: ({ rate }) => inUnits(rate),
    },
    {
      header: msg('Amount ({currency})', { currency }),
      kind: 'number',
      decimals,
      cellOf: ({ amount }) => inUnits(amount),
    },
    ...(currency !== HOME_CURRENCY && total_in_dong !== null ? [inDong] : []),
  ];
}

/** What stands under the lines, so that the workbook says all that the print does. */
export function statementNotes(statement: Statement): Words[] {
  const {
    studio_name,
    project,
    status,
    end_date,
    sent_date,
    currency,
    exchange_rate,
    bill_to,
    note,
    reason,
  } = statement;
  return [
    asList(
      [statementTitleOf(statement), studio_name, project.name, STATEMENT_STATUS_LABELS[status]],
      ' · ',
    ),
    msg('Up to {day}', { day: asDay(end_date) }),
    ...(sent_date ? [msg('Sent on {day}', { day: asDay(sent_date) })] : []),
    ...(exchange_rate ? [exchangeRateInWords(currency, exchange_rate)] : []),
    ...[bill_to, note, reason].flatMap((text) => text?.split('\n') ?? []),
    NOT_AN_INVOICE,
  ];
}
