import { type Day, shiftDay, shiftWeek, weeksFrom } from '../../server/contract/dates';
import { AllocationsService } from '../../server/planning/allocations/allocations.service';
import type { Abridged } from '../../server/platform/database/rich-record-source';
import { assertDefined } from '../../server/platform/utils/collections';
import { BugsService } from '../../server/work/bugs/bugs.service';
import { generalFeatureId } from '../../server/work/features/feature.presenter';
import { FeaturesService } from '../../server/work/features/features.service';
import { ProjectsService } from '../../server/work/projects/projects.service';
import { TaskCreator } from '../../server/work/tasks/task-creator';
import { TaskUpdater } from '../../server/work/tasks/task-updater';
import type { Goal } from '../../server/work/week-goals/week-goals.dto';
import { WeekGoalsService } from '../../server/work/week-goals/week-goals.service';
import type { Who } from './people';
import type { SampleStudio } from './sample-studio';

const WEEKS = 12;
const GOALS = ['Fix what visitors report', 'Keep the site fast', 'Publish the new pages'];

interface Routine {
  who: Who;
  /** One a week, in rotation. */
  tasks: string[];
  hours: number;
  lateWeeks?: number[];
}

const ROUTINES: Routine[] = [
  { who: 'member', tasks: ['Server upkeep', 'Cache the slow pages'], hours: 8, lateWeeks: [3] },
  {
    who: 'frontend',
    tasks: ['Page fixes', 'Build a landing page'],
    hours: 10,
    lateWeeks: [1, 6, 7],
  },
  { who: 'designer', tasks: ['New banners', 'Redraw the icons'], hours: 8, lateWeeks: [9] },
  { who: 'qc', tasks: ['Check the release', 'Test on phones'], hours: 6 },
  { who: 'lead', tasks: ['Plan with the client'], hours: 4, lateWeeks: [5] },
  { who: 'admin', tasks: ['Review the account'], hours: 2, lateWeeks: [2, 8] },
];

const BUGS: [week: number, Who, title: string][] = [
  [2, 'frontend', 'The menu covers the search box'],
  [5, 'member', 'The contact form times out'],
  [8, 'frontend', 'Pictures load at full size'],
  [11, 'member', 'Old links lead nowhere'],
];

/** A finished project whose weeks fill the reports. */
export async function seedHistory(studio: SampleStudio): Promise<void> {
  const start_date = shiftWeek(studio.monday, -WEEKS);
  const { id: project_id } = await studio.as('lead', ProjectsService).create({
    name: 'Website Care',
    description: 'Sample project: twelve weeks of finished work.',
    status: 'COMPLETED',
    tribe_id: studio.ids('tribe', 'agency-projects'),
    start_date,
    duration: WEEKS,
    member_ids: ROUTINES.map(({ who }) => studio.idOf(who)),
  });
  const goals = await studio.as('lead', WeekGoalsService).createMany(
    weeksFrom(start_date, WEEKS).map(({ id }, index) => ({
      project_id,
      week_time_id: id,
      name: assertDefined(GOALS[index % GOALS.length]),
      type: 'GOAL',
      status: index % 5 === 3 ? 'IN_PROGRESS' : 'COMPLETED',
    })),
  );

  await studio.writeAs('lead', AllocationsService, async (allocations, tx) => {
    for (const { week_time_id } of goals)
      for (const { who, hours } of ROUTINES)
        await allocations.set(tx, {
          project_id,
          week_time_id,
          member_id: studio.idOf(who),
          hours,
        });
  });
  for (const routine of ROUTINES) await seedRoutine(studio, goals, routine);
  await seedResolvedBugs(studio, project_id, start_date);
}

async function seedRoutine(
  studio: SampleStudio,
  goals: Abridged<Goal>[],
  { who, tasks, hours, lateWeeks }: Routine,
): Promise<void> {
  // Hours earn only if someone else has estimated them, and a deadline binds only if it is set in time.
  const planner = who === 'lead' ? 'admin' : 'lead';
  for (const [index, { id, project_id, week_time_id }] of goals.entries()) {
    const task = await studio.as(planner, TaskCreator, week_time_id).create({
      project_id,
      week_goal_id: id,
      name: assertDefined(tasks[index % tasks.length]),
      member_ids: [studio.idOf(who)],
      deadline: shiftDay(week_time_id, 3),
      estimate_hour: hours + (index % 3) - 1,
    });
    const doneOn = shiftDay(week_time_id, lateWeeks?.includes(index) ? 4 : 2);
    await studio.as(planner, TaskUpdater, doneOn).update(task.id, { status: 'COMPLETED' });
  }
}

async function seedResolvedBugs(
  studio: SampleStudio,
  project_id: string,
  firstWeek: Day,
): Promise<void> {
  const feature_id = await studio.writeAs('lead', FeaturesService, (_, tx) =>
    generalFeatureId(tx, project_id),
  );
  for (const [week, who, title] of BUGS) {
    const deadline = shiftDay(shiftWeek(firstWeek, week), 2);
    await studio.as('lead', BugsService, deadline).create({
      project_id,
      feature_id,
      title,
      deadline,
      status: 'RESOLVED',
      member_id: studio.idOf(who),
      estimate_hour: 3,
    });
  }
}
