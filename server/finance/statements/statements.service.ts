import { Injectable } from '@nestjs/common';
import { inForceOn } from '../../contract/billing';
import { type Day, dayIn } from '../../contract/dates';
import { asDay } from '../../contract/messages';
import { Clock } from '../../platform/clock/clock';
import { creationStamp, revisionStamp } from '../../platform/database/record.entity';
import { lockRow, updateRecord } from '../../platform/database/rows';
import { sql } from '../../platform/database/sql';
import { deleteFrom, insertOne, update } from '../../platform/database/writes';
import { conflict } from '../../platform/errors/api-error';
import { assertExpected } from '../../platform/http/expected';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { changesTo, isEmpty, pick } from '../../platform/utils/collections';
import { ProjectAccess } from '../../work/projects/project-access';
import { ProjectEntity } from '../../work/projects/project.entity';
import { lockToBill } from '../charges/billing.policy';
import { withLeftOut } from './draft-checks';
import { amountsOf, gather, loadOwnTerms, release } from './drafting';
import { lockSending, statusChangeOf } from './statement-status-changes';
import { StatementEntity } from './statement.entity';
import { statementEvent } from './statement.events';
import { STATEMENT_ERRORS } from './statement.messages';
import { statementVisibleTo } from './statement.policy';
import { STATEMENT_SUMMARIES, STATEMENTS } from './statement.presenter';
import { CreateStatement, Statement, UpdateStatement } from './statements.dto';

const DRAFT_FIELDS = ['end_date', 'exchange_rate', 'bill_to', 'note'] as const;
type DraftEdits = Pick<UpdateStatement, (typeof DRAFT_FIELDS)[number]>;

const NOTHING_TO_BILL = {
  HOURLY: STATEMENT_ERRORS.nothingToBill,
  CREDITS: STATEMENT_ERRORS.noCreditsToBill,
  FIXED: STATEMENT_ERRORS.noInstalmentToBill,
};

@Injectable()
export class StatementsService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly clock: Clock,
  ) {}

  async create(
    tx: Transaction,
    { exchange_rate = null, ...input }: CreateStatement,
  ): Promise<Statement> {
    const { manager, actor } = tx;
    const { project_id } = input;
    await lockToBill(this.access, tx, project_id);
    const [{ currency }] = await loadOwnTerms(tx, project_id);
    const lastBillTo = sql`(SELECT bill_to FROM statements WHERE project_id = ${project_id} ORDER BY created_at DESC, number DESC LIMIT 1)`;
    const row = {
      ...input,
      ...creationStamp(tx.now),
      created_by: actor.id,
      status: 'DRAFT' as const,
      currency,
      recipient_ids: [],
      lines: [],
      hours: 0,
      total: 0,
    };
    await insertOne(tx, StatementEntity, {
      ...row,
      bill_to: input.bill_to === undefined ? lastBillTo : input.bill_to,
    });
    const today = await this.today(tx);
    await gather(tx, { ...row, exchange_rate }, today);

    const after = await assertHasLines(tx, await STATEMENTS.load(manager, row.id));
    tx.emit(statementEvent('created', { after }));
    return withLeftOut(manager, after, today);
  }

  async update(tx: Transaction, id: string, input: UpdateStatement): Promise<Statement> {
    const before = await this.lock(tx, id);
    assertExpected(before, input);
    const today = await this.today(tx);
    const changed = await this.edit(tx, before, input);
    if (input.status === 'SENT') await lockSending(tx);
    const edited = await withLeftOut(tx.manager, changed, today);
    const step = await statusChangeOf(tx, edited, input, today);
    if (!step) {
      if (changed !== before) tx.emit(statementEvent('updated', { before, after: edited }));
      return edited;
    }

    if (step.event === 'sent') await assertHasLines(tx, edited);
    if (step.event === 'voided') await release(tx, id);
    const [stored] = await update(
      tx,
      StatementEntity,
      { id },
      { ...step.columns, ...revisionStamp(tx.now) },
      { returning: ['recipient_ids'] },
    );
    const after = await STATEMENTS.load(tx.manager, id);
    tx.emit(statementEvent(step.event, { before, after }, stored?.recipient_ids));
    return after;
  }

  async remove(tx: Transaction, id: string): Promise<void> {
    const before = await this.lock(tx, id);
    if (before.status !== 'DRAFT')
      throw conflict(STATEMENT_ERRORS.frozen({ status: before.status }));
    await release(tx, id);
    await deleteFrom(tx, StatementEntity, { id });
    tx.emit(statementEvent('deleted', { before }));
  }

  /** Naming a draft's date, even the same one, gathers it anew. But sending takes in nothing that was not shown. */
  private async edit(
    tx: Transaction,
    before: Statement,
    input: UpdateStatement,
  ): Promise<Statement> {
    const { id, status, currency, lines } = before;
    const changes = changesTo<DraftEdits>(before, pick(input, DRAFT_FIELDS));
    const isGathered =
      !!changes.end_date ||
      (status === 'DRAFT' && !!input.end_date && (input.status ?? status) === status);
    if (isEmpty(changes) && !isGathered) return before;
    if (status !== 'DRAFT') throw conflict(STATEMENT_ERRORS.frozen({ status }));

    const draft = { ...before, ...changes };
    const amounts = isGathered ? {} : amountsOf(lines, currency, draft.exchange_rate);
    await updateRecord(tx, StatementEntity, id, {
      ...pick(draft, ['bill_to', 'note']),
      ...amounts,
    });
    if (!isGathered) return STATEMENTS.load(tx.manager, id);

    await release(tx, id);
    await gather(tx, draft, await this.today(tx));
    return assertHasLines(tx, await STATEMENTS.load(tx.manager, id));
  }

  private async today({ manager, now }: Transaction): Promise<Day> {
    return dayIn(await this.clock.timeZone(manager), now);
  }

  /** By the project's row, as for any write in it, but even if the project has been deleted. */
  private async lock({ manager, actor }: Transaction, id: string): Promise<Statement> {
    const { project_id } = await STATEMENT_SUMMARIES.load(manager, id, statementVisibleTo(actor));
    await lockRow(manager, ProjectEntity, project_id);
    return STATEMENTS.load(manager, id, statementVisibleTo(actor));
  }
}

async function assertHasLines(tx: Transaction, statement: Statement): Promise<Statement> {
  const { lines, project_id, end_date } = statement;
  if (lines.length > 0) return statement;
  const { method = 'HOURLY' } = inForceOn(await loadOwnTerms(tx, project_id), end_date) ?? {};
  throw conflict(NOTHING_TO_BILL[method]({ day: asDay(end_date) }), 'end_date');
}
