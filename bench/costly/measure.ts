import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ScratchServices } from '../../cli/local/scratch-services';
import { nowMs } from '../statistics';
import { startStudio } from '../studio';
import { Caller, type Outcome } from './caller';
import type { ProbeReport } from './loop-probe';
import { type Measure, SCENES } from './scenes';

const BYSTANDER_PAUSE_MS = 50;

export interface Cost extends ProbeReport, Outcome {
  name: string;
  seconds: number;
  /** The slowest of the bystander's calls. */
  bystanderMs: number;
}

/** In a project of their own, they edit a task, read the board and load the page, over and over. */
async function bystanderCalls(caller: Caller): Promise<(() => Promise<Outcome>)[]> {
  const project_id = await caller.addProject({ name: 'Bystander' });
  const task = { project_id, name: 'Task', status: 'BACKLOG' };
  const { id } = await caller.data('POST', '/v1/week-goal-tasks', task);
  return [
    () => caller.send('PUT', `/v1/week-goal-tasks/${id}`, { name: crypto.randomUUID() }),
    () => caller.send('GET', `/v1/week-goal-tasks?project_id=${project_id}`),
    () => caller.send('GET', '/'),
  ];
}

/** One scene, on an API of its own. */
export async function measureCosts(
  services: ScratchServices,
  scene: keyof typeof SCENES,
  report: (cost: Cost) => void,
): Promise<void> {
  const studio = await startStudio(services, { preload: require.resolve('./loop-probe') });
  const caller = new Caller(studio);
  const calls = await bystanderCalls(new Caller(studio));
  const probe = async (): Promise<ProbeReport> => {
    studio.api.send('report');
    return ((await once(studio.api, 'message')) as [ProbeReport])[0];
  };

  const measure: Measure = async (name, status, send) => {
    while ((await studio.database.query('SELECT FROM deliveries')).rowCount) await sleep(100);
    await probe();
    const start = nowMs();
    let [bystanderMs, seconds] = [0, 0];
    const sending = send().finally(() => (seconds = (nowMs() - start) / 1000));
    while (!seconds) {
      for (const call of calls) {
        const sent = nowMs();
        if ((await call()).status !== 200) throw new Error(`The bystander failed beside: ${name}`);
        bystanderMs = Math.max(bystanderMs, nowMs() - sent);
      }
      await sleep(BYSTANDER_PAUSE_MS);
    }
    const outcome = await sending;
    report({ name, seconds, bystanderMs, ...outcome, ...(await probe()) });
    if (outcome.status !== status) throw new Error(`${name}: ${outcome.status}, not ${status}`);
  };
  await SCENES[scene](caller, measure);
}
