import type { ScratchServices } from '../cli/local/scratch-services';
import { assertDefined } from '../server/platform/utils/collections';
import { readAsAdmin, runSql, type Sizes, timeInTurns, type Timing } from './scaling';
import { USUAL } from './seeded-studio';
import { type BenchStudio, startStudio } from './studio';

export const MARGIN_SIZES = { small: USUAL.members, large: USUAL.members * 10 };

const [FIRST_MONDAY, WEEKS] = ['2025-01-06', 51];
const TEAM_SIZE = 8;
const STAMP = 'id, version, created_at, updated_at';
const NEW = 'gen_random_uuid(), 1, now(), now()';
const YEAR = 'start_month=2025-01&end_month=2025-12';

/**
 * Everyone works in two projects, and logs 4 hours a day in each for a year. Cost rates rise in July, and billing rates in
 * September. The first eleven months are on statements.
 */
const yearOfHours = (scale: number, adminId: string): string => `
  INSERT INTO members (id, name, email, type, is_admin, level, status)
    SELECT gen_random_uuid(), 'Member ' || n, n || '@bench.example', 'Member', false, 'Personal', 'Active'
    FROM generate_series(1, ${USUAL.members * scale}) n;
  INSERT INTO employment_periods (member_id) SELECT id FROM members WHERE NOT is_admin;
  INSERT INTO cost_rates (${STAMP}, member_id, effective_from, rate)
    SELECT ${NEW}, id, day, rate FROM members, (VALUES (date '2025-01-01', 400000), ('2025-07-16', 450000)) AS dated (day, rate);
  INSERT INTO projects (${STAMP}, created_by, name, prefix, priority, status, type, visibility, management_type, extra_statuses, start_date, tracks_time)
    SELECT ${NEW}, '${adminId}', 'Project ' || n, 'P' || n, '20MEDIUM', 'IN_PROGRESS', 'EXTERNAL', 'PUBLIC', 'GOAL', '{}', '${FIRST_MONDAY}', true
    FROM generate_series(0, ${USUAL.projects * scale - 1}) n;
  INSERT INTO billing_terms
    SELECT id, day, 'USD', 'HOURLY', rate, '[]', 26000 FROM projects, (VALUES (date '2025-01-01', 3500), ('2025-09-01', 3800)) AS dated (day, rate);
  INSERT INTO project_members (project_id, member_id)
    SELECT p.id, m.id FROM projects p CROSS JOIN generate_series(0, ${TEAM_SIZE - 1}) seat
    JOIN (SELECT id, row_number() OVER () - 1 AS place FROM members WHERE NOT is_admin) m
      ON m.place = (substr(p.prefix, 2)::int * ${TEAM_SIZE} + seat) % ${USUAL.members * scale};
  INSERT INTO timesheets (${STAMP}, project_id, member_id, week_time_id, status, role_ids)
    SELECT ${NEW}, project_id, member_id, date '${FIRST_MONDAY}' + 7 * n, 'APPROVED', '{}'
    FROM generate_series(0, ${WEEKS - 1}) n, project_members ORDER BY n;
  INSERT INTO allocations (id, project_id, week_time_id, member_id, hours) SELECT id, project_id, week_time_id, member_id, 20 FROM timesheets;
  INSERT INTO statements (${STAMP}, project_id, created_by, status, number, end_date, currency, exchange_rate, lines, hours, total, total_in_dong, recipient_ids)
    SELECT ${NEW}, p.id, '${adminId}', 'SENT', row_number() OVER (), month + interval '1 month - 1 day', 'USD', 26000,
      (SELECT jsonb_agg(jsonb_build_object('kind', 'HOURS', 'date', month::date, 'member_id', member_id, 'name', 'Member', 'role', NULL,
         'hours', 80, 'credit_hours', NULL, 'rate', 3500, 'expense', NULL, 'amount', 280000, 'amount_in_dong', 72800000))
       FROM project_members WHERE project_id = p.id), 640, 2240000, 582400000, '{}'
    FROM generate_series(timestamp '2025-01-01', '2025-11-01', '1 month') AS month, projects p;
  ANALYZE;
  INSERT INTO time_entries (${STAMP}, timesheet_id, project_id, member_id, date, hours, is_billable, statement_id)
    SELECT ${NEW}, s.id, s.project_id, s.member_id, s.week_time_id + day, 4, true, st.id
    FROM timesheets s CROSS JOIN generate_series(0, 4) day
    LEFT JOIN statements st ON st.project_id = s.project_id
      AND date_trunc('month', st.end_date::timestamp) = date_trunc('month', (s.week_time_id + day)::timestamp)
    ORDER BY s.week_time_id;`;

async function openStudio(
  services: ScratchServices,
  scale: number,
): Promise<BenchStudio & { projectId: string }> {
  const studio = await startStudio(services, { hasWorker: false });
  await runSql(studio, yearOfHours(scale, studio.adminId));
  await runSql(studio, 'VACUUM ANALYZE');
  await runSql(studio, 'CHECKPOINT');
  const [project] = await runSql<{ id: string }>(studio, 'SELECT id FROM projects LIMIT 1');

  const answer = await readAsAdmin(studio, `/v1/margins?${YEAR}`);
  const { hours, margin } = (
    JSON.parse(answer.toString()) as { data: { hours: number; margin: number | null } }
  ).data;
  if (margin === null || hours !== USUAL.projects * scale * TEAM_SIZE * WEEKS * 20)
    throw new Error(`The year has ${hours} hours, and the margin ${margin}`);
  return { ...studio, projectId: assertDefined(project).id };
}

export async function measureMargins(services: Sizes<ScratchServices>): Promise<Timing[]> {
  const studios = {
    small: await openStudio(services.small, 1),
    large: await openStudio(services.large, 10),
  };
  const read = (pathFor: (projectId: string) => string) => (studio: (typeof studios)['small']) =>
    readAsAdmin(studio, `/v1/${pathFor(studio.projectId)}`);
  const pages = {
    "The studio's margin": read(() => `margins?${YEAR}`),
    "A project's margin": read((id) => `projects/${id}/margin`),
    Utilisation: read(() => `utilisation?${YEAR}`),
    'Cost rates': read(() => 'cost-rates/by-member?limit=50'),
    'Timesheets to approve': read(() => 'timesheets?is_waiting=true&limit=3'),
    'Hours to submit': read(() => 'timesheets/due'),
    '26 weeks by teammate': read(
      () => `member-weekly-resources/by-teammates?start_date=${FIRST_MONDAY}&end_date=2025-07-06`,
    ),
  };
  return timeInTurns(studios, pages, { warmUp: 2, measured: 9 });
}
