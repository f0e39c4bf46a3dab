import type { ScratchServices } from '../cli/local/scratch-services';
import { dayIn, DEFAULT_TIME_ZONE, mondayOf } from '../server/contract/dates';
import { newToken } from '../server/platform/access/tokens';
import { descriptionOf } from './descriptions';
import { runSql } from './scaling';
import { type BenchStudio, startStudio, type StudioOptions } from './studio';

const TODAY = dayIn(DEFAULT_TIME_ZONE, new Date());
export const THIS_WEEK = mondayOf(TODAY);

/** The usual studio. A larger one has so many times as many of each. */
export const USUAL = { members: 200, projects: 50 };

/** How much work each project has had. The latest weeks always have 20 tasks, with descriptions. */
export interface History {
  weeks: number;
  tasksInOldWeek: number;
}

/** Three years, and about 1,000 tasks in a project. */
const USUAL_HISTORY: History = { weeks: 156, tasksInOldWeek: 6 };
const LATEST = { weeks: 4, tasks: 20 };
const DESCRIPTIONS = Array.from({ length: 30 }, (_, seed) => `$text$${descriptionOf(seed)}$text$`);
const TEAM_SIZE = 8;
const BUGS_IN_A_PROJECT = 100;
const NOTIFIED_TASKS = 800;
const STAMP = 'id, version, created_at, updated_at';
const NEW = 'gen_random_uuid(), 1, now(), now()';

/** Each of the 200 pairs of a verb and a thing names 0.5% of the tasks, less the 2.2% that are named otherwise. */
const VERBS = `Add Review Fix Test Move Rename Remove Design Deploy Document
  Measure Translate Split Merge Cache Validate Export Import Sort Archive`;
const THINGS = 'checkout invoice basket profile receipt catalogue refund delivery coupon report';

function oneOf(words: string, index: string): string {
  const list = words.split(/\s+/);
  return `('{${list.join()}}'::text[])[1 + ${index} % ${list.length}]`;
}

const DICE = 'abs(hashtext(id::text)::bigint)';
const TASK_NAME = `'Task ' || number || ': ' || CASE WHEN ${DICE} / 200 % 50 = 0 THEN 'Sửa lỗi đăng nhập'
  WHEN number = 77 THEN '会員登録を修正する' WHEN number = 78 THEN 'Send e-mail from C++'
  ELSE ${oneOf(VERBS, DICE)} || ' the ' || ${oneOf(THINGS, `${DICE} / 20`)} END`;

export interface Person {
  id: string;
  token: string;
}

export interface SeededStudio extends BenchStudio {
  people: Person[];
  projects: { id: string; goalId: string; team: Person[] }[];
}

/** Each member is signed in and in two projects. One project in five is private. */
const peopleAndProjects = (
  scale: number,
  adminId: string,
  secret: string,
  weeks: number,
): string => `
  INSERT INTO members (id, name, email, password_hash, type, is_admin, level, status)
    SELECT gen_random_uuid(), 'Member ' || n, n || '@bench.example', '', 'Member', false, 'Personal', 'Active'
    FROM generate_series(1, ${USUAL.members * scale}) n;
  CREATE TEMPORARY TABLE people AS
    SELECT id, row_number() OVER () - 1 AS place FROM members WHERE NOT is_admin;
  INSERT INTO sessions (id, member_id, token_hash, created_at, expires_at)
    SELECT id, id, sha256(('${secret}' || id)::bytea), now(), now() + interval '1 day' FROM people;
  INSERT INTO projects (${STAMP}, created_by, name, prefix, priority, status, type, visibility,
      management_type, extra_statuses, start_date)
    SELECT ${NEW}, '${adminId}', 'Project ' || n, 'P' || n, '20MEDIUM', 'IN_PROGRESS', 'EXTERNAL',
      CASE WHEN n % 5 = 4 THEN 'PRIVATE' ELSE 'PUBLIC' END, 'GOAL', '{}', date '${THIS_WEEK}' - ${7 * weeks}
    FROM generate_series(0, ${USUAL.projects * scale - 1}) n;
  CREATE TEMPORARY TABLE seats AS
    SELECT p.id AS project_id, m.id AS member_id, seat
    FROM projects p CROSS JOIN generate_series(0, ${TEAM_SIZE - 1}) seat
    JOIN people m ON m.place = (substr(p.prefix, 2)::int * ${TEAM_SIZE} + seat) % ${USUAL.members * scale};
  INSERT INTO project_members (project_id, member_id) SELECT project_id, member_id FROM seats;`;

/** Each week has a goal and planned hours. Past tasks are completed, and every fourth has a comment. */
const work = (adminId: string, { weeks, tasksInOldWeek }: History): string => `
  INSERT INTO week_goals (${STAMP}, created_by, name, priority, number, project_id, week_time_id, type, status)
    SELECT ${NEW}, '${adminId}', 'Goal', '20MEDIUM', n, id, date '${THIS_WEEK}' - 7 * (${weeks} - n), 'GOAL', 'IN_PROGRESS'
    FROM generate_series(1, ${weeks}) n, projects;
  INSERT INTO allocations (id, project_id, week_time_id, member_id, hours)
    SELECT gen_random_uuid(), project_id, week_time_id, member_id, 16 FROM week_goals JOIN seats USING (project_id);
  CREATE TEMPORARY TABLE work AS
    SELECT gen_random_uuid() AS id, g.id AS goal_id, g.project_id, week_time_id, member_id, is_latest,
      row_number() OVER (PARTITION BY g.project_id ORDER BY week_time_id, n) AS number,
      CASE WHEN g.number < ${weeks} THEN 'COMPLETED'
        ELSE (ARRAY['BACKLOG', 'TO_DO', 'IN_PROGRESS', 'COMPLETED'])[1 + n / 2 % 4] END AS status
    FROM week_goals g CROSS JOIN LATERAL (SELECT g.number > ${weeks - LATEST.weeks} AS is_latest) AS age
    CROSS JOIN generate_series(1, CASE WHEN is_latest THEN ${LATEST.tasks} ELSE ${tasksInOldWeek} END) n
    JOIN seats s ON s.project_id = g.project_id AND seat = (n + g.number) % ${TEAM_SIZE}
    ORDER BY week_time_id, n;
  INSERT INTO tasks (${STAMP}, created_by, name, description, priority, project_id, number, week_goal_id, week_time_id,
      status, position, deadline, estimate_hour, completed_at)
    SELECT id, 1, now(), now(), member_id, ${TASK_NAME},
      CASE WHEN is_latest THEN (ARRAY[${DESCRIPTIONS.join()}])[1 + number % ${DESCRIPTIONS.length}] END,
      '20MEDIUM', project_id, number, goal_id, week_time_id,
      status, 'd' || lpad(number::text, 4, '0'), week_time_id + 4, 8, CASE WHEN status = 'COMPLETED' THEN now() END
    FROM work;
  INSERT INTO project_counters SELECT project_id, max(number) + ${BUGS_IN_A_PROJECT} FROM work GROUP BY project_id;
  INSERT INTO task_assignees SELECT id, member_id, 0 FROM work;
  INSERT INTO comments (${STAMP}, created_by, project_id, entity_type, entity_id, content, is_internal)
    SELECT ${NEW}, member_id, project_id, 'TASK', id, 'A comment', false FROM work WHERE number % 4 = 0;
  INSERT INTO bugs (${STAMP}, created_by, project_id, number, title, image_links, video_links, status,
      severity, priority, feature_id, member_id, estimate_hour, deadline, resolved_by, resolved_at)
    SELECT ${NEW}, member_id, f.project_id, (SELECT max(number) FROM work) + n, 'Bug ' || n, '{}', '{}',
      CASE WHEN n > 10 THEN 'RESOLVED' ELSE 'TO_DO' END, 'MINOR', 'LOW', f.id, member_id, 2, '${TODAY}',
      CASE WHEN n > 10 THEN member_id END, CASE WHEN n > 10 THEN now() END
    FROM features f CROSS JOIN generate_series(1, ${BUGS_IN_A_PROJECT}) n
    JOIN seats s ON s.project_id = f.project_id AND seat = n % ${TEAM_SIZE};`;

/** Version 0.1.0 has no employment, and stores a notification as English words. */
async function isFirstSchema(studio: BenchStudio): Promise<boolean> {
  const found = await runSql(
    studio,
    "SELECT FROM pg_tables WHERE tablename = 'employment_periods'",
  );
  return found.length === 0;
}

/** A statement that notifies each row's member of a task. `rows` has the columns of the table `work`. */
export async function notifying(studio: BenchStudio, rows: string): Promise<string> {
  const [column, words] = (await isFirstSchema(studio))
    ? ['verb', "'assigned you to', 'Task ' || number"]
    : ['message', `'{"code": "notice.assigned"}', to_jsonb('Task ' || number)`];
  return `INSERT INTO notifications (${STAMP}, member_id, invoker_id, project_id, action, entity_type, entity_id,
      ${column}, subject, count, url, details, read_at)
    SELECT gen_random_uuid(), 1, week_time_id, now(), member_id, '${studio.adminId}', project_id, 'ASSIGN',
      'task', id, ${words}, 1, '/', '{"data": {"name": "Task"}}', CASE WHEN status = 'COMPLETED' THEN now() END
    FROM ${rows};`;
}

interface SeedOptions extends StudioOptions {
  scale?: number;
  history?: History;
}

export async function openSeededStudio(
  services: ScratchServices,
  { scale = 1, history = USUAL_HISTORY, ...options }: SeedOptions = {},
): Promise<SeededStudio> {
  const studio = await startStudio(services, options);
  const secret = newToken();
  const statements = [
    peopleAndProjects(scale, studio.adminId, secret, history.weeks),
    (await isFirstSchema(studio))
      ? ''
      : 'INSERT INTO employment_periods (member_id) SELECT id FROM people;',
    work(studio.adminId, history),
    await notifying(
      studio,
      `work WHERE number > (SELECT max(number) FROM work) - ${NOTIFIED_TASKS}`,
    ),
  ];
  await runSql(studio, statements.join(''));
  // Autovacuum and the checkpointer would do these soon, in mid-run.
  await runSql(studio, 'VACUUM ANALYZE');
  await runSql(studio, 'CHECKPOINT');

  const personOf = (id: string): Person => ({ id, token: secret + id });
  const members = await runSql<{ id: string }>(studio, 'SELECT id FROM members WHERE NOT is_admin');
  const projects = await runSql<{ id: string; goal_id: string; member_ids: string[] }>(
    studio,
    `SELECT project_id AS id, g.id AS goal_id, array_agg(member_id) AS member_ids
     FROM week_goals g JOIN project_members USING (project_id) JOIN projects p ON p.id = project_id
     WHERE week_time_id = $1 GROUP BY project_id, g.id, p.prefix ORDER BY substr(p.prefix, 2)::int`,
    [THIS_WEEK],
  );
  return {
    ...studio,
    people: members.map(({ id }) => personOf(id)),
    projects: projects.map(({ id, goal_id, member_ids }) => ({
      id,
      goalId: goal_id,
      team: member_ids.map(personOf),
    })),
  };
}
