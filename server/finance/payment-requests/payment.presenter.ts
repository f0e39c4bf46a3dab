import { msg } from '../../contract/messages';
import { totalOf } from '../../contract/payments';
import { decidedColumnsOf } from '../../people/decisions/decisions';
import { personWithId } from '../../platform/access/person';
import { withInstants } from '../../platform/database/instants';
import { RecordSource } from '../../platform/database/record-source';
import type { WithDates } from '../../platform/database/record.entity';
import { sql } from '../../platform/database/sql';
import { attachmentsOf } from '../../records/files/attachment';
import type { PaidNames } from './payment.entity';
import type { PaymentRequest } from './payments.dto';

type PaymentRow = Omit<WithDates<PaymentRequest>, 'total' | 'amount_due'> & {
  paid_names: PaidNames | null;
};

/** Whoever may see one sees all of it, so one push serves its member and finance. */
export const PAYMENTS = new RecordSource({
  what: msg('Payment request'),
  id: sql`pay.id`,
  columns: sql`${decidedColumnsOf(sql`pay`)}, pay.title, pay.expenses, pay.advance, pay.payment_information,
    pay.reopened_by, pay.reopened_reason, ${personWithId(sql`pay.reopened_by`)} AS reopener,
    pay.paid_at, pay.paid_date, pay.paid_names, ${attachmentsOf('payment', sql`pay.id`)} AS attachments`,
  from: sql`payment_requests pay`,
  exists: sql`pay.deleted_at IS NULL`,
  present: ({ paid_names, member, moderator, ...row }: PaymentRow): PaymentRequest => {
    const total = totalOf(row.expenses);
    return {
      ...withInstants(row),
      member: { ...member, name: paid_names?.member ?? member.name },
      moderator: moderator && { ...moderator, name: paid_names?.approver ?? moderator.name },
      total,
      amount_due: total - row.advance,
    };
  },
});
