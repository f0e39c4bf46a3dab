import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { byEffectiveDate, inForceOn } from '../../contract/billing';
import type { Day } from '../../contract/dates';
import { sumOf } from '../../contract/numbers';
import type { Actor } from '../../platform/access/actor';
import { Clock } from '../../platform/clock/clock';
import { queryValue, sql } from '../../platform/database/sql';
import { inSnapshot } from '../../platform/database/transaction';
import { assertDefined } from '../../platform/utils/collections';
import { ProjectsReader } from '../../work/projects/projects.reader';
import { addUp } from '../charges/amounts';
import { assertBills } from '../charges/billing.policy';
import { loadTerms } from '../charges/charge-sources';
import { BillingTerms } from '../charges/charges.dto';
import { loadUnbilled, type Unbilled } from '../charges/unbilled';
import { assertMayBecome, keptInstalments, termsIn } from './billing-rules';
import { Billing, BillingPreview, SetBilling } from './billing.dto';

export async function loadBilling(manager: EntityManager, id: string): Promise<Billing> {
  const terms = (await loadTerms(manager, [id])).get(id) ?? [];
  const first_day = await queryValue<Day>(
    manager,
    sql`SELECT least(start_date, (SELECT min(date) FROM time_entries WHERE project_id = p.id)) FROM projects p WHERE id = ${id}`,
  );
  return { currency: terms[0]?.currency ?? null, first_day, terms };
}

/** A fee with no date corrects the present fee, since a later one would be billed on top of it. */
function usualDateOf({ terms, first_day }: Billing, { method }: SetBilling, today: Day): Day {
  if (terms.length === 0) return first_day;
  const fee = [inForceOn(terms, today), terms.at(-1)].find((each) => each?.method === 'FIXED');
  return fee && method === 'FIXED' ? fee.effective_from : today;
}

/** A corrected fee that names no instalments keeps their dates. Only a single one can take a new amount unasked. */
function withSchedule(input: SetBilling, { instalments }: BillingTerms): SetBilling {
  if (input.method !== 'FIXED' || input.instalments) return input;
  const isSingle = instalments.length === 1;
  return {
    ...input,
    instalments: instalments.map((each) => (isSingle ? { ...each, amount: input.rate } : each)),
  };
}

/** The terms that a PUT asks for, and all of the project's once they are stored. */
export async function proposalOf(
  manager: EntityManager,
  billing: Billing,
  input: SetBilling,
  today: Day,
): Promise<{ terms: BillingTerms; history: BillingTerms[] }> {
  const from = input.effective_from ?? usualDateOf(billing, input, today);
  const replaced = billing.terms.find(({ effective_from }) => effective_from === from);
  const asked = await termsIn(manager, replaced ? withSchedule(input, replaced) : input, from);
  const billed = [...keptInstalments(replaced?.instalments ?? [], asked.instalments).values()];
  const terms = {
    ...asked,
    instalments: asked.instalments.map((each, index) => ({
      ...each,
      is_billed: billed.includes(index),
    })),
  };
  const history = [...billing.terms.filter((each) => each !== replaced), terms].sort(
    byEffectiveDate,
  );
  return { terms, history };
}

@Injectable()
export class BillingReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly projects: ProjectsReader,
    private readonly clock: Clock,
  ) {}

  async get(viewer: Actor, id: string): Promise<Billing> {
    assertBills(viewer, await this.projects.get(viewer, id));
    return loadBilling(this.dataSource.manager, id);
  }

  async preview(viewer: Actor, id: string, input: SetBilling): Promise<BillingPreview> {
    assertBills(viewer, await this.projects.get(viewer, id));
    return inSnapshot(this.dataSource, async (manager) => {
      const today = await this.clock.today(manager);
      const billing = await loadBilling(manager, id);
      const { terms, history } = await proposalOf(manager, billing, input, today);
      await assertMayBecome(manager, id, terms.effective_from, billing.terms, history);

      const unbilledBy = async (all: BillingTerms[]): Promise<Unbilled> =>
        assertDefined((await loadUnbilled(manager, [id], new Map([[id, all]]), today)).get(id));
      const amountOf = ({ charges }: Unbilled): number =>
        addUp(charges.filter(({ kind }) => kind !== 'EXPENSE').map(({ amount }) => amount));
      const [before, after] = [await unbilledBy(billing.terms), await unbilledBy(history)];
      return {
        before: amountOf(before),
        after: amountOf(after),
        unpriced_hours: sumOf(after.unpriced.map(({ hours }) => hours)),
      };
    });
  }
}
