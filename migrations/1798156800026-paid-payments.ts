import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

export class PaidPayments1798156800026 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE payment_requests
      -- Who took the last decision back, and why, until the next decision.
      ADD reopened_by uuid REFERENCES members,
      ADD reopened_reason text,
      -- The studio's date of payment, and the names and employee code as they were then.
      ADD paid_date date,
      ADD paid_names jsonb;

    -- For earlier payments, the names at the upgrade are the nearest that is known. up() moves the date.
    UPDATE payment_requests pay SET
      paid_date = (paid_at AT TIME ZONE 'UTC')::date,
      paid_names = jsonb_build_object(
        'member', m.name,
        'employee_code', m.employee_code,
        'approver', (SELECT name FROM members WHERE id = pay.moderated_by),
        'payer', (SELECT invoker_name FROM activity_logs
          WHERE entity_id = pay.id AND action = 'payment_request.paid' ORDER BY event_id DESC LIMIT 1))
    FROM members m WHERE m.id = pay.member_id AND paid_at IS NOT NULL;

    ALTER TABLE payment_requests
      ADD CHECK (num_nulls(paid_at, paid_date, paid_names) IN (0, 3)),
      ADD CHECK (num_nulls(reopened_by, reopened_reason) IN (0, 2)),
      ADD CHECK (reopened_by IS NULL OR status = 'IN_PROGRESS');
    CREATE INDEX ON payment_requests (paid_date) WHERE paid_date IS NOT NULL;
  `;

  /** Dates earlier payments in the studio's time zone, whose name PostgreSQL may not know. */
  override async up(runner: QueryRunner): Promise<void> {
    await super.up(runner);
    const paid = await runner.manager.query<{ id: string; paid_at: Date; time_zone: string }[]>(
      'SELECT pay.id, paid_at, time_zone FROM payment_requests pay, studio WHERE paid_at IS NOT NULL',
    );
    // Swedish dates are written as 2026-03-01.
    const dates = paid.map(({ paid_at, time_zone }) =>
      paid_at.toLocaleDateString('sv', { timeZone: time_zone }),
    );
    await runner.query(
      `UPDATE payment_requests pay SET paid_date = dated.day
       FROM unnest($1::uuid[], $2::date[]) AS dated (id, day) WHERE pay.id = dated.id`,
      [paid.map(({ id }) => id), dates],
    );
  }
}
