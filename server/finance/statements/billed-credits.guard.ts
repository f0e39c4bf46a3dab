import { Injectable } from '@nestjs/common';
import type { Day } from '../../contract/dates';
import { asWeek } from '../../contract/messages';
import { GuardsTerms, type TermGuard } from '../../people/settings/term-guards';
import { creditHoursIn } from '../../planning/credits/credit-sql';
import { CREDIT_ERRORS } from '../../planning/credits/credits.service';
import { queryValue, sql } from '../../platform/database/sql';
import { conflict } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { isBilled } from '../charges/charge-sources';
import { lockSending } from './statement-status-changes';

/** A week that has been billed by the credit keeps the hours in a credit. */
@Injectable()
@GuardsTerms()
export class BilledCreditsGuard implements TermGuard {
  async assertKept(tx: Transaction): Promise<void> {
    await lockSending(tx);
    const week = await queryValue<Day | null>(
      tx.manager,
      sql`SELECT max(week) FROM (
            SELECT DISTINCT date_trunc('week', date::timestamp)::date AS week, credit_hours
            FROM stated_credits WHERE ${isBilled(sql`statement_id`)}) AS billed
          WHERE credit_hours <> ${creditHoursIn(sql`week`)}`,
    );
    if (week) throw conflict(CREDIT_ERRORS.billed({ week: asWeek(week) }), 'effective_from');
  }
}
