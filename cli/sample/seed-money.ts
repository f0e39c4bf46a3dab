import { type Day, shiftDay, shiftWeek } from '../../server/contract/dates';
import { BillingService } from '../../server/finance/billing/billing.service';
import { CostRatesService } from '../../server/finance/cost-rates/cost-rates.service';
import { PaymentsService } from '../../server/finance/payment-requests/payments.service';
import { StatementsService } from '../../server/finance/statements/statements.service';
import { AllocationsService } from '../../server/planning/allocations/allocations.service';
import type { Who } from './people';
import { SampleStudio } from './sample-studio';

const COST_RATES: Partial<Record<Who, number>> = {
  lead: 520_000,
  member: 450_000,
  frontend: 420_000,
  designer: 400_000,
  freelancer: 600_000,
  qc: 300_000,
  growth: 380_000,
};

const BILL_TO = 'Sample Retail AB\nA made-up client, Stockholm';

export async function seedMoney(studio: SampleStudio): Promise<void> {
  const weekFrom = (weeks: number): Day => shiftWeek(studio.monday, weeks);
  const rates = studio.as('accountant', CostRatesService);
  for (const [who, rate] of Object.entries(COST_RATES))
    await rates.create({ member_id: studio.idOf(who as Who), rate, effective_from: weekFrom(-26) });
  await rates.create({
    member_id: studio.idOf('member'),
    rate: 480_000,
    effective_from: weekFrom(-2),
  });

  const project_id = await studio.projectIdOf('Storefront');
  await studio.as('accountant', BillingService).set(project_id, {
    currency: 'USD',
    method: 'HOURLY',
    rate: 3500,
    exchange_rate: 26_000,
    role_rates: [{ role_id: studio.ids('role', 'PM'), rate: 4500 }],
  });
  const { id } = await studio.as('designer', PaymentsService, weekFrom(-4)).create({
    title: 'Pictures for the Storefront',
    expenses: [{ title: 'Stock photos', cost: 2_600_000, project_id, is_billable: true }],
    advance: 0,
    payment_information: {
      name: 'ELENA ROSSI',
      bank: 'Sample Bank',
      account_number: '000111222333',
    },
  });
  await studio.as('accountant', PaymentsService, weekFrom(-4)).update(id, { status: 'APPROVED' });

  for (const weeks of [-5, -2]) {
    const statements = studio.as('accountant', StatementsService, weekFrom(weeks));
    const draft = await statements.create({
      project_id,
      end_date: shiftDay(weekFrom(weeks), -1),
      exchange_rate: 26_000,
      bill_to: BILL_TO,
      note: 'Sample data. Please pay within 30 days.',
    });
    await statements.update(draft.id, { status: 'SENT' });
    if (weeks === -5) await statements.update(draft.id, { status: 'PAID' });
  }

  const loyalty = await studio.projectIdOf('Loyalty App');
  await studio.as('admin', BillingService).set(loyalty, {
    currency: 'VND',
    method: 'FIXED',
    rate: 600_000_000,
    instalments: [
      { name: 'On signing', date: weekFrom(2), amount: 200_000_000 },
      { name: 'On delivery', date: weekFrom(13), amount: 400_000_000 },
    ],
  });
  await studio.as('admin', AllocationsService).book({
    project_id: loyalty,
    member_id: studio.idOf('frontend'),
    start_date: weekFrom(4),
    end_date: weekFrom(12),
    hours: 24,
    is_tentative: true,
  });
}
