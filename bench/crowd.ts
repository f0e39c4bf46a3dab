import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ScratchServices } from '../cli/local/scratch-services';
import { assertDefined } from '../server/platform/utils/collections';
import { untilDelivered } from './columns';
import type { CrowdOrder, CrowdReport } from './crowd-sockets';
import { call } from './http';
import { residentBytesOf } from './memory';
import { runSql } from './scaling';
import { openSeededStudio, type SeededStudio } from './seeded-studio';
import { nowMs } from './statistics';

export const CROWD = { sockets: 5000, writesPerSecond: 50, seconds: 30 };
const ARRIVING_AT_ONCE = 250;
const PATIENCE_MS = 120_000;

export interface CrowdResult {
  writeTimes: Record<'steady' | 'reconnecting', number[]>;
  pushes: { due: number; heard: number };
  reconnectSeconds: number;
  toldToCatchUp: number;
  /** Projects with a socket that did not end on the database's version. */
  projectsBehind: number;
  errors: string[];
  apiBytes: number;
}

/** On a fixed timetable, so that a slow answer does not lighten the load. Gives each one's time. */
async function writeSteadily(
  { url, projects }: SeededStudio,
  goesOn: (sent: number) => boolean,
  errors: string[],
): Promise<number[]> {
  const start = nowMs();
  const writes: Promise<number>[] = [];
  for (let sent = 0; goesOn(sent); sent++) {
    const due = start + (1000 * sent) / CROWD.writesPerSecond;
    await sleep(Math.max(0, due - nowMs()));
    const { id, goalId, team } = assertDefined(projects[sent % projects.length]);
    const task = { project_id: id, week_goal_id: goalId, name: `Write ${sent}` };
    writes.push(
      call('POST', `${url}/v1/week-goal-tasks`, assertDefined(team[0]).token, task)
        .catch((error) => errors.push(String(error)))
        .then(() => nowMs() - due),
    );
  }
  return Promise.all(writes);
}

export async function measureCrowd(services: ScratchServices): Promise<CrowdResult> {
  const studio = await openSeededStudio(services);
  const { url, projects } = studio;
  const sockets = fork(join(__dirname, 'crowd-sockets.js'));
  const tell = async (order: CrowdOrder): Promise<CrowdReport> => {
    sockets.send(order);
    return ((await once(sockets, 'message')) as [CrowdReport])[0];
  };
  const reportOnce = async (isMet: (report: CrowdReport) => boolean): Promise<CrowdReport> => {
    for (const deadline = nowMs() + PATIENCE_MS; ; await sleep(200)) {
      const report = await tell('report');
      if (isMet(report) || nowMs() > deadline) return report;
    }
  };

  const seats = Array.from({ length: CROWD.sockets }, (_, index) => {
    const { id, team } = assertDefined(projects[index % projects.length]);
    const { token } = assertDefined(team[Math.floor(index / projects.length) % team.length]);
    return { projectId: id, token };
  });
  for (let seated = ARRIVING_AT_ONCE; seated <= seats.length; seated += ARRIVING_AT_ONCE) {
    await tell({ url, seats: seats.slice(seated - ARRIVING_AT_ONCE, seated) });
    await reportOnce(({ watching }) => watching === seated);
  }

  const errors: string[] = [];
  const writes = CROWD.writesPerSecond * CROWD.seconds;
  const steady = await writeSteadily(studio, (sent) => sent < writes, errors);
  const due = (writes * CROWD.sockets) / projects.length;
  const { tasksHeard } = await reportOnce((report) => report.tasksHeard >= due);
  const apiBytes = await residentBytesOf(studio.apiPid);

  const droppedAt = nowMs();
  let reconnectSeconds = 0;
  await tell('reconnect');
  const [reconnecting] = await Promise.all([
    writeSteadily(studio, () => reconnectSeconds === 0, errors),
    sleep(500)
      .then(() => reportOnce(({ watching }) => watching === CROWD.sockets))
      .then(() => (reconnectSeconds = (nowMs() - droppedAt) / 1000)),
  ]);

  await untilDelivered(studio);
  const heads = await runSql<{ id: string; version: string }>(
    studio,
    "SELECT p.id, s.version FROM projects p JOIN streams s ON s.name = 'project:' || p.id",
  );
  const behindIn = ({ versions }: CrowdReport): number =>
    heads.filter(({ id, version }) => String(versions[id]) !== String(version)).length;
  const last = await reportOnce((report) => behindIn(report) === 0);
  sockets.disconnect();
  return {
    writeTimes: { steady, reconnecting },
    pushes: { due, heard: tasksHeard },
    reconnectSeconds,
    toldToCatchUp: last.toldToCatchUp,
    projectsBehind: behindIn(last),
    errors: [...errors, ...last.errors],
    apiBytes,
  };
}
