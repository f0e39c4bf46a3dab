import { type Day, shiftDay, shiftWeek } from '../../server/contract/dates';
import { OwnWeekReader } from '../../server/planning/own-week/own-week.reader';
import { TimeEntriesService } from '../../server/planning/time-entries/time-entries.service';
import { TimesheetsService } from '../../server/planning/timesheets/timesheets.service';
import { ProjectsService } from '../../server/work/projects/projects.service';
import type { Who } from './people';
import { SampleStudio } from './sample-studio';

const WORKERS: Who[] = ['lead', 'member', 'frontend', 'designer', 'freelancer', 'qc', 'growth'];
const FIRST_WEEK = -8;

/** Each project's approver. The admin is the CEO, and approves the leads' own. */
const approverOf = (who: Who, project: string): Who =>
  who === 'lead' || project !== 'Storefront' ? 'admin' : 'lead';

/** People accept what their timesheet offers, and work a little more or less than planned. */
async function logWeek(
  studio: SampleStudio,
  who: Who,
  week_time_id: Day,
  seed: number,
): Promise<boolean> {
  const { offers } = await studio.callAs(who, OwnWeekReader, (reader, { actor }) =>
    reader.get(actor, { week_time_id }),
  );
  const items = offers
    .map((offer, index) => ({
      ...offer,
      hours: offer.hours + ([0, 0.5, 0, -0.25, 1][(seed + index) % 5] ?? 0),
    }))
    .filter(({ hours }) => hours > 0);
  if (items.length > 0)
    await studio.as(who, TimeEntriesService, shiftDay(week_time_id, 4)).fill({ items });
  return items.length > 0;
}

/** Earlier weeks are approved. Of last week, two sheets wait, one came back, and one person has logged nothing. */
export async function seedHours(studio: SampleStudio): Promise<void> {
  for (const name of ['Storefront', 'Referral Campaign'])
    await studio.as('admin', ProjectsService).update(await studio.projectIdOf(name), {
      tracks_time: true,
      client_sees_credits: name === 'Storefront',
    });

  for (let week = FIRST_WEEK; week < 0; week++) {
    const week_time_id = shiftWeek(studio.monday, week);
    const isLast = week === -1;
    for (const [index, who] of WORKERS.entries()) {
      if ((isLast && who === 'qc') || !(await logWeek(studio, who, week_time_id, index - week)))
        continue;
      const sheets = await studio
        .as(who, TimesheetsService, shiftDay(week_time_id, 4))
        .submitWeek({ week_time_id });
      if (isLast && (who === 'member' || who === 'freelancer')) continue;
      const decision =
        isLast && who === 'designer'
          ? ({
              status: 'REJECTED',
              reason: 'Please put Tuesday on the task that it was for.',
            } as const)
          : ({ status: 'APPROVED' } as const);
      for (const { id, project } of sheets)
        await studio
          .as(approverOf(who, project.name), TimesheetsService, shiftWeek(week_time_id, 1))
          .update(id, decision);
    }
  }

  await studio.as('member', TimeEntriesService).create({
    project_id: await studio.projectIdOf('Storefront'),
    record_id: await studio.workIdOf("Check the provider's payment events"),
    date: studio.monday,
    hours: 2.5,
    note: 'Read the events that a test payment sends.',
  });
}
