import type { ScratchServices } from '../cli/local/scratch-services';
import {
  type Day,
  dayIn,
  DEFAULT_TIME_ZONE,
  mondayOf,
  monthOf,
  shiftWeek,
} from '../server/contract/dates';
import { idsOf } from '../server/platform/utils/collections';
import { call } from './http';
import { readAsAdmin, runSql, type Sizes, timeInTurns, type Timing } from './scaling';
import { type BenchStudio, startStudio } from './studio';

export const REPORT_SIZES = { small: 200, large: 2000 };

const WEEKS = 12;
const TEAM_SIZE = 10;

/** Projects of ten people. Each person has hours, three completed tasks and points in each of twelve weeks. */
async function openStudio(
  services: ScratchServices,
  members: number,
  first: Day,
): Promise<BenchStudio> {
  const studio = await startStudio(services, { hasWorker: false });
  const stamp = `gen_random_uuid(), 1, now(), now(), '${studio.adminId}'::uuid`;
  const STAMP = 'id, version, created_at, updated_at, created_by';
  await runSql(
    studio,
    `INSERT INTO members (id, name, email, type, is_admin, level, status)
       SELECT gen_random_uuid(), left(md5(n::text), 10), n || '@bench.example', 'Member', false, 'Personal', 'Active'
       FROM generate_series(2, ${members}) AS n;
     INSERT INTO employment_periods (member_id) SELECT id FROM members WHERE NOT is_admin;
     INSERT INTO projects (${STAMP}, name, prefix, priority, status, type, visibility, management_type, extra_statuses, start_date, total_credits)
       SELECT ${stamp}, 'Project ' || n, 'P' || n, '20MEDIUM', 'IN_PROGRESS', 'EXTERNAL', 'PUBLIC', 'GOAL', '{}', '${first}', 1000
       FROM generate_series(0, ${members / TEAM_SIZE - 1}) AS n;
     INSERT INTO project_members (project_id, member_id)
       SELECT p.id, m.id FROM (SELECT id, row_number() OVER () - 1 AS place FROM members) m
       JOIN projects p ON p.prefix = 'P' || place / ${TEAM_SIZE};
     INSERT INTO week_goals (${STAMP}, name, priority, number, project_id, week_time_id, type, status)
       SELECT ${stamp}, 'Goal', '20MEDIUM', n + 1, id, date '${first}' + 7 * n, 'UI', 'COMPLETED'
       FROM projects, generate_series(0, ${WEEKS - 1}) AS n;
     INSERT INTO allocations (id, project_id, week_time_id, member_id, hours)
       SELECT gen_random_uuid(), project_id, week_time_id, member_id, 32 FROM week_goals JOIN project_members USING (project_id);
     CREATE TEMPORARY TABLE work AS
       SELECT gen_random_uuid() AS id, g.id AS goal_id, project_id, week_time_id, member_id,
         row_number() OVER (PARTITION BY project_id) AS number
       FROM week_goals g JOIN project_members USING (project_id), generate_series(1, 3);
     INSERT INTO tasks (${STAMP}, name, priority, project_id, number, week_goal_id, week_time_id, status, position, deadline, estimate_hour, completed_at)
       SELECT id, 1, now(), now(), member_id, 'Task', '20MEDIUM', project_id, number, goal_id, week_time_id, 'COMPLETED', 'a' || number, week_time_id + 4, 8, now() FROM work;
     INSERT INTO task_assignees SELECT id, member_id, 0 FROM work;
     INSERT INTO completions SELECT id, week_time_id + 3, week_time_id + 4, member_id FROM work;
     INSERT INTO posted_weeks SELECT date '${first}' + 7 * n FROM generate_series(0, ${WEEKS - 2}) AS n;
     INSERT INTO posted_lines
       SELECT member_id, week_time_id, id, 'task', 'Task', 'P', number, project_id, 'Project', 8, 8, 8,
         week_time_id + 4, week_time_id + 3, true, false, true, false
       FROM work JOIN posted_weeks USING (week_time_id);
     INSERT INTO share_basis (record_id, member_id, confirmed_estimate, has_own_deadline, has_set_repeat, has_deleted)
       SELECT id, member_id, 0, true, false, false FROM work WHERE number % 3 = 0;
     INSERT INTO point_entries (id, created_at, member_id, week_time_id, points, base, multiplier, working, member_name, is_engineer)
       SELECT gen_random_uuid(), now(), member_id, week_time_id, 20 + random() * 20, 24, 1, '{"capacity": 40, "streak": 1}',
         left(member_id::text, 8), false FROM allocations;`,
  );
  await runSql(studio, 'VACUUM ANALYZE');
  return studio;
}

export async function measureReports(services: Sizes<ScratchServices>): Promise<Timing[]> {
  const thisWeek = mondayOf(dayIn(DEFAULT_TIME_ZONE, new Date()));
  const first = shiftWeek(thisWeek, 1 - WEEKS);
  const open = async (size: 'small' | 'large'): Promise<BenchStudio & { projectIds: string[] }> => {
    const studio = await openStudio(services[size], REPORT_SIZES[size], first);
    await call('POST', `${studio.url}/v1/member-bonuses`, studio.adminToken, {
      month: monthOf(thisWeek),
      pool: 30_000_000,
    });
    return {
      ...studio,
      projectIds: idsOf(await runSql<{ id: string }>(studio, 'SELECT id FROM projects LIMIT 10')),
    };
  };
  const studios = { small: await open('small'), large: await open('large') };

  const read = (pathFor: (projectIds: string[]) => string) => (studio: (typeof studios)['small']) =>
    readAsAdmin(studio, `/v1/${pathFor(studio.projectIds)}`);
  const pages = {
    'Resources by teammate': read(() => `member-weekly-resources/by-teammates?start_date=${first}`),
    'Resources by project': read(() => `projects/resource-management?start_date=${first}&limit=20`),
    'Project health': read((ids) => `projects/health?project_ids=${ids.join()}`),
    'Client report': read(([id]) => `week-goals/client-report?project_id=${id}`),
    'Feedback analytics': read(
      ([id]) => `weekly-feedback-analytics?project_id=${id}&week_time_id=${thisWeek}`,
    ),
    'My Report': read(() => `member-project-performances/all-projects?view_week_no=${WEEKS}`),
    'Point history': read(() => 'member-points'),
    'Hours to confirm': read(() => 'unconfirmed-hours?limit=50'),
    'Member Points': read(() => 'member-points/totals'),
    'Player leaderboard': read(() => 'leaderboard/players?period=QUARTER'),
    'Project leaderboard': read(() => 'leaderboard/projects?period=QUARTER'),
    'Member Bonus': read(() => `member-bonuses?month=${monthOf(thisWeek)}`),
    'Designer Zone': read(
      () =>
        `week-goal-tasks?is_design=true&status=COMPLETED&open_in_week=${thisWeek}&sort_by=deadline`,
    ),
  };
  return timeInTurns(studios, pages, { warmUp: 3, measured: 15 });
}
