import { setTimeout } from 'node:timers/promises';
import type { ScratchServices } from '../cli/local/scratch-services';
import { importAsAdmin, runSql, timeInTurns, type Timing } from './scaling';
import { type BenchStudio, startStudio } from './studio';

export const IMPORT_SIZES = { small: 200, large: 2000 };

const ROUNDS = 5;

async function importStaff(studio: BenchStudio, members: number, path: string): Promise<void> {
  const batch = crypto.randomUUID().slice(0, 8);
  const rows = Array.from({ length: members }, (_, index) => {
    const code = `${batch}-${index}`;
    return [
      `Nguyễn ${code}`,
      `${code}@bench.example`,
      'Engineer',
      'Developer',
      code,
      '03/04/2024',
      '5/6/1995',
    ];
  });
  const header = ['Name', 'Email', 'Role', 'Team', 'Employee code', 'Start date', 'Birthday'];
  await importAsAdmin(studio, path, [header, ...rows], { created: members, updated: 0 });
}

/** Once the worker has caught up, so that each import meets the same studio and a quiet machine. */
async function removeStaff(studio: BenchStudio): Promise<void> {
  while ((await runSql(studio, 'SELECT FROM deliveries')).length > 0) await setTimeout(100);
  await runSql(
    studio,
    `DELETE FROM one_time_links; DELETE FROM team_members;
     DELETE FROM member_roles WHERE member_id IN (SELECT id FROM members WHERE NOT is_admin);
     DELETE FROM employment_periods WHERE member_id IN (SELECT id FROM members WHERE NOT is_admin);
     DELETE FROM members WHERE NOT is_admin`,
  );
  await runSql(studio, 'VACUUM');
}

export async function measureMemberImport(services: ScratchServices): Promise<Timing[]> {
  const studio = await startStudio(services);
  const timings: Timing[] = [];
  for (const [name, query] of Object.entries({ Preview: '?dry_run=true', Import: '' })) {
    const operation = (members: number): Promise<void> =>
      importStaff(studio, members, `/v1/members/import${query}`);
    const rounds = { warmUp: 2, measured: ROUNDS, afterEach: () => removeStaff(studio) };
    timings.push(...(await timeInTurns(IMPORT_SIZES, { [name]: operation }, rounds)));
  }
  return timings;
}
