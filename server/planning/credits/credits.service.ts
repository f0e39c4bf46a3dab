import { Injectable } from '@nestjs/common';
import { type Day, mondayOf, shiftWeek } from '../../contract/dates';
import { asWeek, defineMessages } from '../../contract/messages';
import type { CreditSource } from '../../contract/planning';
import { Clock } from '../../platform/clock/clock';
import { queryValue, sql } from '../../platform/database/sql';
import { deleteFrom, insertOne } from '../../platform/database/writes';
import { conflict } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { ProjectAccess } from '../../work/projects/project-access';
import { planEvent } from '../plans/plan.events';
import { lockToPlan } from '../plans/plan.policy';
import { CreditRuleEntity } from './credit-rule.entity';
import { creditSourceIn, usedCredits } from './credit-sql';
import { ProjectCredits, SetCreditRule } from './credits.dto';
import { CreditsReader } from './credits.reader';

export const CREDIT_ERRORS = defineMessages('credits', {
  billed: 'A statement has billed the credits of the week {week}. Choose a later week, or void it.',
});

/** A statement also speaks for the weeks up to its date in which no credits were used, if they had ended when it was sent. */
async function lastBilledWeek({ manager }: Transaction, projectId: string): Promise<Day | null> {
  const day = await queryValue<Day | null>(
    manager,
    sql`SELECT max(greatest(c.date, least(st.end_date, st.sent_date - 7)))
        FROM statements st LEFT JOIN stated_credits c ON c.statement_id = st.id
        WHERE st.project_id = ${projectId} AND st.status IN ('SENT', 'PAID') AND (c.date IS NOT NULL OR EXISTS (
          SELECT FROM billing_terms WHERE project_id = st.project_id AND method = 'CREDITS' AND effective_from <= st.end_date))`,
  );
  return day && mondayOf(day);
}

@Injectable()
export class CreditsService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly reader: CreditsReader,
    private readonly clock: Clock,
  ) {}

  async setRule(
    tx: Transaction,
    project_id: string,
    input: SetCreditRule,
  ): Promise<ProjectCredits> {
    const { manager } = tx;
    const { used_by } = input;
    const project = await lockToPlan(this.access, tx, project_id);
    const billed = await lastBilledWeek(tx, project_id);
    const usual =
      billed && billed >= mondayOf(await this.clock.today(manager))
        ? shiftWeek(billed, 1)
        : await this.firstFreeWeek(tx, project_id);
    const { effective_from = usual } = input;
    if (billed && effective_from <= billed)
      throw conflict(CREDIT_ERRORS.billed({ week: asWeek(billed) }), 'effective_from');

    const dropped = await deleteFrom(
      tx,
      CreditRuleEntity,
      sql`project_id = ${project_id} AND effective_from >= ${effective_from}`,
      { returning: ['used_by'] },
    );
    const earlier = await queryValue<CreditSource>(
      manager,
      sql`SELECT ${creditSourceIn(sql`${effective_from}`)} FROM projects p WHERE p.id = ${project_id}`,
    );
    if (earlier !== used_by)
      await insertOne(tx, CreditRuleEntity, { project_id, effective_from, used_by });
    if (earlier !== used_by || dropped.length > 0)
      tx.emit({
        ...planEvent('plan.credits_changed', project, asWeek(effective_from)),
        after: { used_by },
      });
    return this.reader.load(manager, project_id);
  }

  /** The earliest week from which a new rule leaves the credits used before this week as they are. */
  private async firstFreeWeek({ manager }: Transaction, id: string): Promise<Day> {
    const monday = mondayOf(await this.clock.today(manager));
    return queryValue(
      manager,
      sql`SELECT CASE WHEN EXISTS (SELECT FROM ${usedCredits(monday)} AS used WHERE week < ${monday}) THEN ${monday}::date
            ELSE least(${monday}::date, date_trunc('week', p.start_date::timestamp)::date,
                       (SELECT min(week_time_id) FROM timesheets WHERE project_id = p.id)) END
          FROM projects p WHERE p.id = ${id}`,
    );
  }
}
