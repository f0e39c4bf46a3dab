import type { ChildProcess } from 'node:child_process';
import pg from 'pg';
import { ownProgram, startOwnProcess } from '../cli/local/own-process';
import { freePort, LOOPBACK } from '../cli/local/ports';
import type { ScratchServices } from '../cli/local/scratch-services';
import { newToken } from '../server/platform/access/tokens';
import { assertDefined } from '../server/platform/utils/collections';
import { type Build, mainOf, THIS_BUILD } from './builds';
import { call } from './http';

const ADMIN = { email: 'admin@bench.example', password: newToken() };

export interface BenchStudio {
  build: Build;
  services: ScratchServices;
  url: string;
  databaseUrl: string;
  /** For polling, where a new connection each time would be a load of its own. */
  database: pg.Pool;
  api: ChildProcess;
  apiPid: number;
  adminId: string;
  adminToken: string;
}

export interface StudioOptions {
  build?: Build;
  hasWorker?: boolean;
  /** A module to load into the API. */
  preload?: string;
}

/** A real API and worker, as processes of their own, with the admin signed in. */
export async function startStudio(
  services: ScratchServices,
  { build = THIS_BUILD, hasWorker = true, preload }: StudioOptions = {},
): Promise<BenchStudio> {
  const { urls, supervisor } = services;
  const port = await freePort();
  const url = `http://${LOOPBACK}:${port}`;
  const env = {
    ...urls,
    NODE_OPTIONS: process.env.BENCH_NODE_OPTIONS,
    PORT: String(port),
    ADMIN_EMAIL: ADMIN.email,
    ADMIN_PASSWORD: ADMIN.password,
  };

  const NODE_OPTIONS = `${env.NODE_OPTIONS ?? ''} ${preload ? `--require "${preload}"` : ''}`;
  const program = ownProgram('api', { ...env, NODE_OPTIONS }, mainOf(build));
  let api: ChildProcess | undefined;
  let isReady = false;
  const spawn = (log: number): ChildProcess =>
    (api = program.spawn(log).once('message', () => (isReady = true)));
  await Promise.all([
    supervisor.start({ ...program, spawn }, () => isReady),
    hasWorker && startOwnProcess(supervisor, 'worker', env, mainOf(build)),
  ]);

  const { token, member } = await call<{ token: string; member: { id: string } }>(
    'POST',
    `${url}/v1/auth/sign-in`,
    '',
    ADMIN,
  );
  return {
    build,
    services,
    url,
    databaseUrl: urls.DATABASE_URL,
    database: new pg.Pool({ connectionString: urls.DATABASE_URL }).on('error', () => undefined),
    api: assertDefined(api),
    apiPid: assertDefined(api?.pid),
    adminId: member.id,
    adminToken: token,
  };
}
