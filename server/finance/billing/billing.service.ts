import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { msg } from '../../contract/messages';
import { Clock } from '../../platform/clock/clock';
import { deleteFrom, insertMany, insertOne } from '../../platform/database/writes';
import { notFound } from '../../platform/errors/api-error';
import { assertExpected } from '../../platform/http/expected';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { missingFrom, plainOf } from '../../platform/utils/collections';
import { ProjectAccess } from '../../work/projects/project-access';
import { ProjectsService } from '../../work/projects/projects.service';
import { BillingTermsEntity, InstalmentEntity } from '../charges/billing-terms.entity';
import { lockToBill } from '../charges/billing.policy';
import { BillingTerms } from '../charges/charges.dto';
import { redrafting } from '../statements/drafting';
import { assertMayBecome, keptInstalments } from './billing-rules';
import { Billing, DeleteBilling, SetBilling } from './billing.dto';
import { billingEvent } from './billing.events';
import { loadBilling, proposalOf } from './billing.reader';

@Injectable()
export class BillingService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly projects: ProjectsService,
    private readonly clock: Clock,
  ) {}

  async set(tx: Transaction, project_id: string, input: SetBilling): Promise<Billing> {
    const { manager } = tx;
    await lockToBill(this.access, tx, project_id);
    const today = await this.clock.today(manager);
    const billing = await loadBilling(manager, project_id);
    const { terms, history } = await proposalOf(manager, billing, input, today);
    if (isDeepStrictEqual(history, billing.terms)) return billing;
    assertExpected(billing, { expected: plainOf(input.expected ?? {}) });
    await assertMayBecome(manager, project_id, terms.effective_from, billing.terms, history);

    const before = billing.terms.find(
      ({ effective_from }) => effective_from === terms.effective_from,
    );
    await redrafting(tx, project_id, today, () => storeTerms(tx, project_id, terms, before));
    // Revenue and cost are worked out from hours, so its people must now be asked for them.
    if (billing.terms.length === 0) await this.projects.startTrackingTime(tx, project_id);
    tx.emit(billingEvent(project_id, { before, after: terms }));
    return loadBilling(manager, project_id);
  }

  async remove(
    tx: Transaction,
    project_id: string,
    { effective_from }: DeleteBilling,
  ): Promise<Billing> {
    const { manager } = tx;
    await lockToBill(this.access, tx, project_id);
    const { terms } = await loadBilling(manager, project_id);
    const before = terms.find((each) => each.effective_from === effective_from);
    if (!before) throw notFound(msg('Billing terms'));
    keptInstalments(before.instalments, []);
    await assertMayBecome(manager, project_id, effective_from, terms, missingFrom([before], terms));

    await redrafting(tx, project_id, await this.clock.today(manager), () =>
      deleteFrom(tx, BillingTermsEntity, { project_id, effective_from }),
    );
    tx.emit(billingEvent(project_id, { before }));
    return loadBilling(manager, project_id);
  }
}

/** Replaces the terms of its date. Billed instalments stay on their statements. */
async function storeTerms(
  tx: Transaction,
  project_id: string,
  { instalments, ...terms }: BillingTerms,
  before?: BillingTerms,
): Promise<void> {
  const key = { project_id, effective_from: terms.effective_from };
  const earlier = await deleteFrom(tx, InstalmentEntity, key, {
    returning: ['ordinal', 'statement_id'],
  });
  const kept = keptInstalments(before?.instalments ?? [], instalments);
  const statementIds = new Map(
    earlier.map(({ ordinal, statement_id }) => [kept.get(ordinal), statement_id]),
  );
  await deleteFrom(tx, BillingTermsEntity, key);
  await insertOne(tx, BillingTermsEntity, { ...terms, project_id });
  await insertMany(
    tx,
    InstalmentEntity,
    instalments.map(({ name, date, amount }, ordinal) => ({
      ...key,
      ordinal,
      name,
      date,
      amount,
      statement_id: statementIds.get(ordinal) ?? null,
    })),
  );
}
