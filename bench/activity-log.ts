import type { ScratchServices } from '../cli/local/scratch-services';
import { dayIn, DEFAULT_TIME_ZONE, shiftDay } from '../server/contract/dates';
import { readAsAdmin, runSql, type Sizes, timeInTurns, type Timing } from './scaling';
import { type BenchStudio, startStudio } from './studio';

export const LOG_SIZES = { small: 10_000, large: 1_000_000 };

/** Half of the lines are in one project. */
const BUSY_PROJECT = '00000000-0000-4000-8000-000000000001';

/** A line every half minute up to now, by 200 members, of whom the admin is one. */
async function openStudio(services: ScratchServices, lines: number): Promise<BenchStudio> {
  const studio = await startStudio(services);
  await runSql(
    studio,
    `INSERT INTO activity_logs (id, event_id, action, entity_type, entity_id, entity_name, project_id,
       invoker_id, invoker_name, old_data, data, created_at)
     SELECT gen_random_uuid(), -n, kind || '.updated', kind, md5((n / 10)::text)::uuid, 'Record ' || n,
       CASE WHEN n % 2 = 0 THEN $3 ELSE md5((n % 50)::text)::uuid END,
       CASE WHEN n % 200 = 0 THEN $2 ELSE md5((n % 200)::text)::uuid END, 'Member',
       '{"status": "TO_DO"}', '{"status": "COMPLETED"}', now() - n * interval '30 seconds'
     FROM generate_series($1::integer, 1, -1) AS n,
       LATERAL (SELECT CASE WHEN n % 3 = 0 THEN 'bug' ELSE 'task' END AS kind) AS kinds`,
    [lines, studio.adminId, BUSY_PROJECT],
  );
  // Autovacuum would do this within a minute, in mid-run.
  await runSql(studio, 'VACUUM ANALYZE');
  return studio;
}

export async function measureActivityLog(services: Sizes<ScratchServices>): Promise<Timing[]> {
  const studios = {
    small: await openStudio(services.small, LOG_SIZES.small),
    large: await openStudio(services.large, LOG_SIZES.large),
  };
  const pageOf = (filterFor: (studio: BenchStudio) => string) => (studio: BenchStudio) =>
    readAsAdmin(studio, `/v1/activity-logs?${filterFor(studio)}`);
  const yesterday = shiftDay(dayIn(DEFAULT_TIME_ZONE, new Date()), -1);
  const pages = {
    Unfiltered: pageOf(() => ''),
    'One member': pageOf(({ adminId }) => `member_id=${adminId}`),
    'One project': pageOf(() => `project_id=${BUSY_PROJECT}`),
    'One kind': pageOf(() => 'kind=bug'),
    'One day': pageOf(() => `start_date=${yesterday}&end_date=${yesterday}`),
  };
  return timeInTurns(studios, pages, { warmUp: 20, measured: 101 });
}
