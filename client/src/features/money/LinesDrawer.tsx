import { validate as isUuid } from 'uuid';
import { type ReactNode } from 'react';
import { Link } from 'wouter';
import {
  describeCharge,
  formatCurrency,
  HOME_CURRENCY,
  periodOfCharge,
  quantityInWords,
  statementTitleOf,
} from '@contract/billing';
import { firstDayOf, isMonth, lastDayOf, type Month, monthOf } from '@contract/dates';
import { t, textOf } from '@contract/message-text';
import { formatMoney, sumOf } from '@contract/numbers';
import { statementPath } from '@contract/pages';
import { useProject } from '@/features/projects/project-context';
import { EntriesDrawer } from '@/features/timesheets/EntriesDrawer';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { paths } from '@/lib/paths';
import { useUrlState } from '@/lib/url-state';
import { Chip } from '@/ui/Chip';
import { Drawer } from '@/ui/Drawer';
import { StatementTable } from './StatementTable';
import { FigureLink, monthTitle } from './money-words';
import { type Margin, type Months } from './queries';

type RevenueLine = Schemas['RevenueLine'];
type CostLine = Schemas['CostLine'];

interface Line {
  id: string;
  name: string;
  note: string;
  /** Of the hours or the request behind it. */
  href?: string | false | null;
  chip?: ReactNode;
  amount: number | null;
}

function Lines({ title, lines }: { title: string; lines: Line[] }): ReactNode {
  return (
    <section aria-label={title}>
      <div className="money-line">
        <h3>{title}</h3>
        <strong>{formatMoney(sumOf(lines.map(({ amount }) => amount ?? 0)))}</strong>
      </div>
      <ul>
        {lines.map(({ id, name, note, href, chip, amount }) => (
          <li key={id} className="money-line">
            <div>
              <div className="row row-wrap">
                <FigureLink href={href}>{name}</FigureLink>
                {chip}
              </div>
              <div className="muted small">{note}</div>
            </div>
            {amount === null ? <Chip tone="warning">{t('No rate')}</Chip> : formatMoney(amount)}
          </li>
        ))}
      </ul>
    </section>
  );
}

const FIGURES = [
  'revenue',
  'cost',
  'margin',
  'unbilled',
  'forecast',
  'hours',
  'pending',
  'unpaid',
] as const;

export const CLOSED_FIGURE = { figure: null, month: null, member: null };

/** What stands behind the figure that the address names, in one month or in all that the tab shows. */
export function LinesDrawer({ margin, range }: { margin: Margin; range: Months }): ReactNode {
  const { project } = useProject();
  const url = useUrlState();
  const figure = url.choice('figure', FIGURES);
  const month = url.valid('month', isMonth);
  const close = (): void => url.set(CLOSED_FIGURE, { replace: true });
  if (!figure) return null;

  const { start_month, end_month } = month ? { start_month: month, end_month: month } : range;
  const titled = (title: string): string => (month ? `${title} · ${monthTitle(month)}` : title);
  if (figure === 'unpaid')
    return (
      <Drawer label={t('Not yet paid')} isTextOnly onClose={close}>
        <StatementTable
          filter={{ project_id: project.id, statuses: ['SENT'] }}
          empty={t('No statement is waiting to be paid.')}
        />
      </Drawer>
    );
  if (figure === 'hours' || figure === 'pending') {
    const dates = {
      start_date: start_month && firstDayOf(start_month),
      end_date: end_month && lastDayOf(end_month),
    };
    const filter = {
      ...dates,
      project_id: project.id,
      member_id: url.valid('member', isUuid),
      is_approved: figure === 'hours',
    };
    return (
      <EntriesDrawer
        label={titled(figure === 'hours' ? t('Approved hours') : t('Not yet approved'))}
        filter={filter}
        onClose={close}
      />
    );
  }

  const isShown = (each: Month): boolean =>
    figure === 'unbilled' || (each >= (start_month ?? each) && each <= (end_month ?? each));
  const hoursHref = (member: string | null | undefined, of: Month): Line['href'] =>
    figure !== 'forecast' && member && url.hrefWith({ figure: 'hours', month: of, member });

  const revenueOf = (lines: RevenueLine[]): Line[] =>
    lines
      .filter(
        ({ date, statement }) => isShown(monthOf(date)) && !(figure === 'unbilled' && statement),
      )
      .map((line, index) => {
        const { statement, currency, rate, amount } = line;
        const working =
          rate !== null && `${quantityInWords(line)} × ${formatCurrency(rate, currency)}`;
        return {
          id: String(index),
          name: describeCharge(line),
          note: [
            periodOfCharge(line),
            working,
            currency !== HOME_CURRENCY && formatCurrency(amount, currency),
          ]
            .filter(Boolean)
            .join(' · '),
          href: hoursHref(line.member_id, monthOf(line.date)),
          chip: statement && (
            <Link className="text-link small" href={statementPath(statement.id)}>
              {textOf(statementTitleOf(statement))}
            </Link>
          ),
          amount: line.amount_in_dong,
        };
      });
  const costsOf = (lines: CostLine[]): Line[] =>
    lines
      .filter((line) => isShown(line.month))
      .map(({ month: of, member, payment_id, title, hours, rate, amount }, index) => ({
        id: String(index),
        name: member?.name ?? t('Expense: {name}', { name: title ?? '' }),
        note: [
          monthTitle(of),
          hours !== null && formatHours(hours) + (rate === null ? '' : ` × ${formatMoney(rate)}`),
        ]
          .filter(Boolean)
          .join(' · '),
        href: payment_id ? paths.payment(payment_id) : hoursHref(member?.id, of),
        amount,
      }));

  const isForecast = figure === 'forecast';
  const revenue =
    figure === 'cost'
      ? []
      : revenueOf(isForecast ? margin.forecast_revenue_lines : margin.revenue_lines);
  const costs =
    figure === 'revenue' || figure === 'unbilled'
      ? []
      : costsOf(isForecast ? margin.forecast_cost_lines : margin.cost_lines);
  const titles = {
    revenue: t('Revenue'),
    cost: t('Cost'),
    margin: t('Margin'),
    unbilled: t('Not yet billed'),
    forecast: t('Still to come'),
  };
  return (
    <Drawer label={titled(titles[figure])} isTextOnly onClose={close}>
      {revenue.length > 0 && <Lines title={t('Revenue')} lines={revenue} />}
      {costs.length > 0 && <Lines title={t('Cost')} lines={costs} />}
      {revenue.length + costs.length === 0 && (
        <p className="muted">{t('Nothing makes up this figure.')}</p>
      )}
    </Drawer>
  );
}
