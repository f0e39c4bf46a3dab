import { setTimeout as sleep } from 'node:timers/promises';
import { getQueueToken } from '@nestjs/bullmq';
import { Clock } from '../../server/platform/clock/clock';
import { SCHEDULES_QUEUE } from '../../workers/queues/queues';
import { Ticker } from '../../workers/schedules/ticker';
import { type Caller, dataOf } from './caller';
export const PROCESSES = '/v1/working-processes';

export const addProcess = (by: Caller, project, people: Caller[], fields = {}) =>
  dataOf(
    by.post(PROCESSES, {
      name: 'Process',
      project_id: project.id,
      participants: people.map(({ id }) => ({ member_id: id })),
      is_running: true,
      ...fields,
    }),
  );

/** Moves the clock of the API and of every worker, until the end of the test. */
export function setAllClocks(instant: string) {
  jest.spyOn(Clock.prototype, 'now').mockImplementation(() => new Date(instant));
}

export const tickOf = (worker) => worker.get(Ticker).tick();

/** Has these workers tick at once, and waits for the jobs. */
export async function tick(...workers) {
  await Promise.all(workers.map(tickOf));
  const queue = workers[0].get(getQueueToken(SCHEDULES_QUEUE), { strict: false });
  while ((await queue.getJobCountByTypes('waiting', 'active')) > 0) await sleep(3);
}
