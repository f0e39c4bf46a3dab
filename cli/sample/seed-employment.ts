import {
  type Day,
  firstDayOf,
  monthOf,
  shiftDay,
  shiftWeek,
  yearOf,
} from '../../server/contract/dates';
import type { PeriodInput } from '../../server/people/employment/employment.dto';
import { EmploymentService } from '../../server/people/employment/employment.service';
import { MemberUpdater } from '../../server/people/members/member-updater';
import { SettingsService } from '../../server/people/settings/settings.service';
import { samplePeople, type Who } from './people';
import type { SampleStudio } from './sample-studio';

/** In weeks from this one. The others started about a year and a half ago. */
const START_WEEKS: Partial<Record<Who, number>> = {
  admin: -420,
  member: -290,
  qc: -18,
  newcomer: 2,
};

function periodsOf(who: Who, start_date: Day, monday: Day): PeriodInput[] {
  if (who !== 'accountant') return [{ start_date }];
  const partTimeFrom = shiftWeek(monday, -12);
  return [
    { start_date, end_date: shiftDay(partTimeFrom, -1) },
    { start_date: partTimeFrom, work_days: [1, 3, 5], work_hours: 6 },
  ];
}

async function seedEmployees(studio: SampleStudio): Promise<void> {
  const workers = samplePeople().filter(([who]) => who !== 'client');
  for (const [index, [who]] of workers.entries()) {
    const id = studio.idOf(who);
    const start = shiftWeek(studio.monday, START_WEEKS[who] ?? index - 80);
    const employee_code = `S${String(index + 1).padStart(3, '0')}`;
    await studio.as('hr', MemberUpdater).update(id, { employee_code });
    // Nobody keeps their own employment.
    await studio.as(who === 'hr' ? 'admin' : 'hr', EmploymentService).replace(id, {
      items: periodsOf(who, start, studio.monday),
      parking: index % 2 === 0 ? [{ effective_from: start, has_parking: true }] : [],
    });
  }
}

/** One change that applies already, and one that is planned. */
async function seedTerms(studio: SampleStudio): Promise<void> {
  for (const change of [
    { parking_fee: 6000, effective_from: firstDayOf(monthOf(studio.monday)) },
    { carry_over_days: 5, effective_from: `${yearOf(studio.monday) + 1}-01-01` },
  ])
    await studio.as('hr', SettingsService).update(change);
}

export async function seedEmployment(studio: SampleStudio): Promise<void> {
  await seedEmployees(studio);
  await seedTerms(studio);
}
