import { spawn } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import type { DataFolder, FolderState } from './data-folder';
import { freePort, LOOPBACK } from './ports';
import type { Need } from './programs';
import type { Supervisor } from './supervisor';

const USER = 'weekline';

export const MINIO_NEED: Need = {
  title: 'MinIO',
  programs: ['minio'],
  conda: 'minio-server',
  brew: 'minio',
};

const answers = (url: string): Promise<boolean> =>
  fetch(url).then(
    (response) => response.ok,
    () => false,
  );

export const minioUrlOf = ({ passwords, minioPort }: FolderState): string =>
  `http://${USER}:${passwords.minio}@${LOOPBACK}:${minioPort}/weekline`;

export async function startMinio(
  program: string,
  folder: DataFolder,
  supervisor: Supervisor,
): Promise<string> {
  folder.remember({ minioPort: await freePort() });
  const address = `${LOOPBACK}:${folder.state.minioPort}`;
  const password = folder.state.passwords.minio;
  const home = folder.pathOf('minio');
  mkdirSync(home, { recursive: true, mode: 0o700 });

  const env = {
    PATH: process.env.PATH,
    HOME: home,
    MINIO_ROOT_USER: USER,
    MINIO_ROOT_PASSWORD: password,
    MINIO_UPDATE: 'off',
    MINIO_BROWSER: 'off',
  };
  const args = ['server', folder.pathOf('minio', 'data'), '--address', address, '--quiet'];
  await supervisor.start(
    {
      name: 'minio',
      spawn: (log) => spawn(program, args, { env, detached: true, stdio: ['ignore', log, log] }),
    },
    () => answers(`http://${address}/minio/health/cluster`),
  );
  return minioUrlOf(folder.state);
}
