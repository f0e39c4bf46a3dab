import { type Day, type Period, shiftDay } from '../../server/contract/dates';
import { periodOf } from '../../server/contract/kpis';
import type { Frequency } from '../../server/contract/recurrence';
import { KpiLogsService } from '../../server/performance/kpis/kpi-logs.service';
import { KpiEntity } from '../../server/performance/kpis/kpi.entity';
import type { CreateKpi } from '../../server/performance/kpis/kpis.dto';
import { KpisService } from '../../server/performance/kpis/kpis.service';
import { Clock } from '../../server/platform/clock/clock';
import { update } from '../../server/platform/database/writes';
import { assertDefined } from '../../server/platform/utils/collections';
import type { Who } from './people';
import type { SampleStudio } from './sample-studio';

interface SampleKpi extends Omit<CreateKpi, 'assignee_ids'> {
  owner: Who;
  /** Each period's total, the present one last. Null is a period without logs. */
  totals: Partial<Record<Who, (number | null)[]>>;
  /** Set today, so that earlier periods keep the first target. */
  raisedTo?: number;
}

const SAMPLE_KPIS: SampleKpi[] = [
  {
    owner: 'lead',
    name: 'Code reviews',
    code: 'ENG-1',
    description: 'Pull requests of others that you reviewed to the end.',
    unit: 'reviews',
    value: 16,
    raisedTo: 20,
    totals: { member: [12, 15, 18, null, 17, 21, 15], frontend: [9, 11, 16, 14, 18, 16, null] },
  },
  {
    owner: 'lead',
    name: 'Test cases automated',
    code: 'QC-1',
    unit: 'cases',
    value: 10,
    totals: { qc: [6, 8, 11, 10, 7, 12, 11] },
  },
  {
    owner: 'admin',
    name: 'Client calls',
    code: 'PM-1',
    unit: 'calls',
    value: 4,
    totals: { lead: [4, 3, 5, 4, 4, 2, 3], admin: [2, 4, 4, 3, 5, 4, 1] },
  },
  {
    owner: 'admin',
    name: 'Qualified leads',
    code: 'GRO-1',
    unit: 'leads',
    frequency: 'MONTHLY',
    value: 40,
    totals: { growth: [31, 44, 38, 27] },
  },
];

function periodsUpTo(today: Day, frequency: Frequency, count: number): Period[] {
  const period = periodOf(frequency, today);
  if (count === 1) return [period];
  return [...periodsUpTo(shiftDay(period.start_date, -1), frequency, count - 1), period];
}

export async function seedKpis(studio: SampleStudio): Promise<void> {
  const today = await studio.writeAs('admin', Clock, (clock, { manager }) => clock.today(manager));
  for (const sample of SAMPLE_KPIS) await seedKpi(studio, sample, today);
}

async function seedKpi(studio: SampleStudio, sample: SampleKpi, today: Day): Promise<void> {
  const { owner, totals, raisedTo, ...fields } = sample;
  const people = Object.entries(totals) as [Who, (number | null)[]][];
  const { id, frequency } = await studio
    .as(owner, KpisService)
    .create({ ...fields, assignee_ids: people.map(([who]) => studio.idOf(who)) });

  const periods = periodsUpTo(today, frequency, assertDefined(people[0])[1].length);
  for (const [who, values] of people) {
    const entries = periods.flatMap((period, index) => logsOf(values[index], period, today));
    await studio.writeAs(who, KpiLogsService, async (logs, tx) => {
      for (const entry of entries) await logs.create(tx, { ...entry, kpi_id: id });
    });
  }

  await studio.writeAs(owner, KpisService, async (kpis, tx) => {
    // As if it had begun then, so that the update reviews each period since.
    const began = assertDefined(periods[0]).start_date;
    await update(tx, KpiEntity, { id }, { open_period: began });
    await kpis.update(tx, id, { value: raisedTo });
  });
}

/** A total in two parts, on days that have come. */
function logsOf(
  total: number | null | undefined,
  { start_date }: Period,
  today: Day,
): { date: Day; value: number }[] {
  if (!total) return [];
  const first = Math.ceil(total * 0.4);
  const later = shiftDay(start_date, 3);
  return [
    { date: start_date, value: first },
    { date: later < today ? later : today, value: total - first },
  ].filter(({ value }) => value > 0);
}
