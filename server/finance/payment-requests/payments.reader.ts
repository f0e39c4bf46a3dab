import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Viewer } from '../../contract/people';
import { compareKeys, foldText } from '../../contract/text';
import { Clock } from '../../platform/clock/clock';
import type { Page } from '../../platform/database/select-page';
import { allOf, isAnyOf, sql } from '../../platform/database/sql';
import { eitherOf, windowOf } from '../../platform/http/paging';
import { PAYMENTS, paymentVisibleTo } from './payment.presenter';
import type { PaymentRequest, PaymentRequestsQuery } from './payments.dto';

const IS_TO_BE_PAID = sql`pay.status = 'APPROVED' AND pay.paid_at IS NULL`;

@Injectable()
export class PaymentsReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  list(viewer: Viewer, filter: PaymentRequestsQuery): Promise<Page<PaymentRequest>> {
    const { is_paid, of_others } = filter;
    return PAYMENTS.page(this.dataSource.manager, {
      where: allOf(
        paymentVisibleTo(viewer),
        isAnyOf(sql`pay.status`, eitherOf(filter.status, filter.statuses)),
        isAnyOf(sql`pay.member_id`, filter.member_ids),
        is_paid !== undefined && sql`(pay.paid_at IS NOT NULL) = ${is_paid}`,
        of_others && sql`pay.member_id <> ${viewer.id}`,
      ),
      orderBy: sql`pay.created_at DESC, pay.id DESC`,
      window: windowOf(filter),
    });
  }

  get(viewer: Viewer, id: string): Promise<PaymentRequest> {
    return PAYMENTS.load(this.dataSource.manager, id, paymentVisibleTo(viewer));
  }

  async toBePaid(): Promise<{ name: string; rows: PaymentRequest[] }> {
    const { manager } = this.dataSource;
    const rows = await PAYMENTS.where(manager, IS_TO_BE_PAID);
    rows.sort(
      (a, b) =>
        compareKeys(foldText(a.member.name), foldText(b.member.name)) ||
        compareKeys(a.created_at, b.created_at),
    );
    return { name: `payments-${await this.clock.today(manager)}`, rows };
  }
}
