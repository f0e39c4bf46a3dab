import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { firstDayOf, lastDayOf, type Month } from '../../contract/dates';
import { msg, type Phrase } from '../../contract/messages';
import { sumOf } from '../../contract/numbers';
import type { Viewer } from '../../contract/people';
import type { SheetColumn } from '../../contract/time-sheets';
import { Clock } from '../../platform/clock/clock';
import type { Page } from '../../platform/database/select-page';
import { allOf, isAnyOf, nameOrder, query, type Sql, sql } from '../../platform/database/sql';
import { eitherOf, windowOf } from '../../platform/http/paging';
import {
  PAID_SHEET,
  type PaymentLine,
  TO_BE_PAID_SHEET,
  toCollect,
  toTransfer,
} from './payment-sheet';
import { CURRENT_NAMES } from './payment-status-changes';
import { paymentVisibleTo } from './payment.policy';
import { PAYMENTS } from './payment.presenter';
import type {
  PaymentExportQuery,
  PaymentRequest,
  PaymentRequestsQuery,
  PaymentTotals,
  PaymentTotalsQuery,
} from './payments.dto';

const IS_TO_BE_PAID = sql`pay.status = 'APPROVED' AND pay.paid_at IS NULL`;

const isPaidIn = (month: Month): Sql =>
  sql`pay.paid_date BETWEEN ${firstDayOf(month)} AND ${lastDayOf(month)}`;

@Injectable()
export class PaymentsReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly clock: Clock,
  ) {}

  list(viewer: Viewer, filter: PaymentRequestsQuery): Promise<Page<PaymentRequest>> {
    const { is_paid, paid_month, of_others } = filter;
    return PAYMENTS.page(this.manager, {
      where: allOf(
        paymentVisibleTo(viewer),
        isAnyOf(sql`pay.status`, eitherOf(filter.status, filter.statuses)),
        isAnyOf(sql`pay.member_id`, filter.member_ids),
        is_paid !== undefined && sql`(pay.paid_at IS NOT NULL) = ${is_paid}`,
        !!paid_month && isPaidIn(paid_month),
        of_others && sql`pay.member_id <> ${viewer.id}`,
      ),
      orderBy: sql`pay.created_at DESC, pay.id DESC`,
      window: windowOf(filter),
    });
  }

  get(viewer: Viewer, id: string): Promise<PaymentRequest> {
    return PAYMENTS.load(this.manager, id, paymentVisibleTo(viewer));
  }

  async totals(filter: PaymentTotalsQuery): Promise<PaymentTotals> {
    const lines = await this.lines(filter);
    return { transfer: sumOf(lines.map(toTransfer)), collect: sumOf(lines.map(toCollect)) };
  }

  async sheet({ paid_month }: PaymentExportQuery): Promise<{
    name: Phrase;
    columns: SheetColumn<PaymentLine>[];
    rows: PaymentLine[];
  }> {
    const rows = await this.lines({ paid_month });
    if (paid_month)
      return {
        name: msg({ context: 'workbook', template: 'payments-paid-{paid_month}' }, { paid_month }),
        columns: PAID_SHEET,
        rows,
      };
    const today = await this.clock.today(this.manager);
    return {
      name: msg({ context: 'workbook', template: 'payments-{today}' }, { today }),
      columns: TO_BE_PAID_SHEET,
      rows,
    };
  }

  private lines({ paid_month, member_ids }: PaymentTotalsQuery): Promise<PaymentLine[]> {
    const where = allOf(
      sql`pay.deleted_at IS NULL`,
      paid_month ? isPaidIn(paid_month) : IS_TO_BE_PAID,
      isAnyOf(sql`pay.member_id`, member_ids),
    );
    return query<PaymentLine>(
      this.manager,
      sql`SELECT title, expenses, advance, payment_information, paid_date, names
        FROM payment_requests pay, coalesce(pay.paid_names, ${CURRENT_NAMES}) AS names
        WHERE ${where}
        ORDER BY paid_date, ${nameOrder(sql`(names ->> 'member')`)}, member_id, created_at, id`,
    );
  }
}
