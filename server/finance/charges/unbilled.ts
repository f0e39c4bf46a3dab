import type { EntityManager } from 'typeorm';
import type { Day } from '../../contract/dates';
import { query, sql } from '../../platform/database/sql';
import { byId } from '../../platform/utils/collections';
import { mapInTimeSlices } from '../../platform/utils/time-slices';
import { DELETED_ON } from '../../work/projects/project-stops';
import {
  byProject,
  type InProject,
  isBilled,
  loadCreditDays,
  loadHourGroups,
  type TermsByProject,
} from './charge-sources';
import { Charge } from './charges.dto';
import {
  chargeCredits,
  chargeExpense,
  chargeHours,
  chargeInstalment,
  type Expense,
  type Unpriced,
  withoutTerms,
} from './pricing';

/** What a project has earned and not yet sent a statement for. Drafts count as not billed. */
export interface Unbilled {
  /** In the project's currency, but expenses in đồng. */
  charges: Charge[];
  /** Approved and billable, on days that no terms cover. */
  unpriced: Unpriced[];
}

export async function loadUnbilled(
  manager: EntityManager,
  projectIds: string[],
  terms: TermsByProject,
  today: Day,
): Promise<Map<string, Unbilled>> {
  const hours = byProject(
    await loadHourGroups(
      manager,
      terms,
      sql`e.project_id = ANY(${projectIds}) AND NOT ${isBilled(sql`e.statement_id`)}`,
    ),
  );
  const credits = byProject(await loadCreditDays(manager, terms, today));
  const expenses = byProject(
    await query<InProject<Expense>>(
      manager,
      sql`SELECT project_id, title, date, cost FROM project_expenses
          WHERE project_id = ANY(${projectIds}) AND is_billable AND NOT ${isBilled(sql`statement_id`)} ORDER BY payment_id, ordinal`,
    ),
  );
  const deleted = byId(
    await query<{ id: string; day: Day }>(
      manager,
      sql`SELECT id, ${DELETED_ON} AS day FROM projects p WHERE id = ANY(${projectIds}) AND deleted_at IS NOT NULL`,
    ),
  );
  const ofProject = (id: string): Unbilled => {
    const history = terms.get(id) ?? [];
    const due = history
      .flatMap(({ instalments }) => instalments)
      .filter(({ is_billed, date }) => !is_billed && date <= (deleted.get(id)?.day ?? today));
    return {
      charges: [
        ...chargeHours(history, hours.get(id) ?? []),
        ...chargeCredits(history, credits.get(id) ?? []),
        ...due.map(chargeInstalment),
        ...(expenses.get(id) ?? []).map(chargeExpense),
      ],
      unpriced: withoutTerms(history, hours.get(id) ?? [], credits.get(id)),
    };
  };
  return new Map(await mapInTimeSlices(projectIds, (id) => [id, ofProject(id)] as const));
}
