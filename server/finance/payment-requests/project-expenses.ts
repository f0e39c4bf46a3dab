import { dayIn } from '../../contract/dates';
import { msg } from '../../contract/messages';
import { loadSettings } from '../../people/settings/studio-settings';
import { assertExist } from '../../platform/database/references';
import { sql } from '../../platform/database/sql';
import { deleteFrom, insertMany } from '../../platform/database/writes';
import { conflict, invalid } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { missingFrom, uniqueIds } from '../../platform/utils/collections';
import { visibleTo } from '../../work/projects/project-sql';
import { moneyChanged } from '../charges/money.events';
import { ProjectExpenseEntity } from '../expenses/project-expense.entity';
import { PAYMENT_ERRORS } from './payment.messages';
import { type Expense, type PaymentRequest } from './payments.dto';

/** An expense keeps its project after its member has lost sight of it. */
export async function assertProjectExpenses(
  tx: Transaction,
  expenses: Expense[],
  before: Expense[] = [],
): Promise<void> {
  if (expenses.some(({ is_billable, project_id }) => is_billable && !project_id))
    throw invalid('expenses', PAYMENT_ERRORS.billedWithoutProject);
  const today = dayIn((await loadSettings(tx.manager)).time_zone, tx.now);
  if (expenses.some(({ date }) => date && date > today))
    throw invalid('expenses', PAYMENT_ERRORS.expenseInFuture);
  const projectIdsOf = (list: Expense[]): string[] =>
    uniqueIds(list.map(({ project_id }) => project_id));
  await assertExist(tx.manager, {
    table: sql`(SELECT id FROM projects p WHERE ${visibleTo(tx.actor)}) AS visible`,
    ids: missingFrom(projectIdsOf(before), projectIdsOf(expenses)),
    field: 'expenses',
    what: msg('project'),
  });
}

/** From its approval, a request's expenses count in their projects. */
export async function addProjectExpenses(tx: Transaction, payment: PaymentRequest): Promise<void> {
  const { time_zone } = await loadSettings(tx.manager);
  const askedOn = dayIn(time_zone, new Date(payment.created_at));
  const rows = payment.expenses.flatMap(
    ({ project_id, title, cost, date, is_billable = false }, ordinal) =>
      project_id
        ? {
            payment_id: payment.id,
            ordinal,
            project_id,
            title,
            cost,
            date: date ?? askedOn,
            is_billable,
          }
        : [],
  );
  await insertMany(tx, ProjectExpenseEntity, rows);
  tx.push(...uniqueIds(rows.map(({ project_id }) => project_id)).map(moneyChanged));
}

/** Deleting the rows locks them, so no statement can take one between the check and the commit. */
export async function removeProjectExpenses(tx: Transaction, payment_id: string): Promise<void> {
  const rows = await deleteFrom(
    tx,
    ProjectExpenseEntity,
    { payment_id },
    { returning: ['project_id', 'title', 'statement_id'] },
  );
  const stated = rows.find(({ statement_id }) => statement_id);
  if (stated) throw conflict(PAYMENT_ERRORS.billedOn({ title: stated.title }));
  tx.push(...uniqueIds(rows.map(({ project_id }) => project_id)).map(moneyChanged));
}
