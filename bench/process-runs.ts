import { setTimeout } from 'node:timers/promises';
import { SchedulerRegistry } from '@nestjs/schedule';
import type { ScratchServices } from '../cli/local/scratch-services';
import { Config } from '../server/platform/config/config';
import { createWorker } from '../workers/create-worker';
import { Ticker } from '../workers/schedules/ticker';
import { call } from './http';
import { type Sizes, timeInTurns, type Timing } from './scaling';
import { type BenchStudio, startStudio } from './studio';

export const PROCESS_COUNTS = { small: 100, large: 1000 };

const PROCESSES_IN_A_PROJECT = 5;

type Studio = BenchStudio & { processes: number; ticker: Ticker };

/** Each process has three participants, so a run makes a goal and three tasks. */
async function openStudio(services: ScratchServices, processes: number): Promise<Studio> {
  const studio = await startStudio(services, { hasWorker: false });
  const post = (path: string, body: object): Promise<{ id: string }> =>
    call('POST', `${studio.url}/v1/${path}`, studio.adminToken, body);

  const member_ids: string[] = [];
  for (const name of ['a', 'b', 'c'])
    member_ids.push((await post('members', { name, email: `${name}@bench.example` })).id);
  const participants = member_ids.map((member_id) => ({ member_id, working_hours: 1 }));
  for (let made = 0; made < processes; made += PROCESSES_IN_A_PROJECT) {
    const { id: project_id } = await post('projects', {
      name: 'Project',
      prefix: `P${made}`,
      member_ids,
    });
    for (let index = 0; index < PROCESSES_IN_A_PROJECT; index++)
      await post('working-processes', {
        name: `Process ${index}`,
        project_id,
        participants,
        is_running: true,
      });
  }

  const worker = await createWorker(new Config({ ...services.urls, LOG_LEVEL: 'error' }));
  worker.get(SchedulerRegistry).deleteInterval('tick');
  return { ...studio, processes, ticker: worker.get(Ticker) };
}

async function untilNone({ database }: Studio, rows: string): Promise<void> {
  while ((await database.query(`SELECT FROM ${rows} LIMIT 1`)).rowCount) await setTimeout(20);
}

/** From the tick until the last notification and log line of the last run. */
async function runAll(studio: Studio): Promise<void> {
  await studio.database.query(
    `DELETE FROM process_runs; UPDATE working_processes SET next_run_date = next_run_date - 14`,
  );
  await studio.ticker.tick();
  await untilNone(studio, 'working_processes WHERE next_run_date < current_date - 1');
  await untilNone(studio, 'deliveries');
  await untilNone(
    studio,
    'working_processes WHERE id NOT IN (SELECT process_id FROM process_runs)',
  );
}

export async function measureProcessRuns(services: Sizes<ScratchServices>): Promise<Timing[]> {
  const studios = {
    small: await openStudio(services.small, PROCESS_COUNTS.small),
    large: await openStudio(services.large, PROCESS_COUNTS.large),
  };
  return timeInTurns(studios, { 'All due at once': runAll }, { warmUp: 1, measured: 3 });
}
