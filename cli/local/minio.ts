import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import type { DataFolder, FolderState } from './data-folder';
import { freePort, LOOPBACK } from './ports';
import type { Need } from './programs';
import type { Supervisor } from './supervisor';

/** A backup may run beside a MinIO that 0.1.0 started, which notes only the port. */
const ACCESS_KEY_OF_0_1_0 = 'weekline';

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

export function minioUrlOf({ passwords, minioPort, minioAccess }: FolderState): string {
  const key = minioAccess && minioAccess.port === minioPort ? minioAccess.key : ACCESS_KEY_OF_0_1_0;
  return `http://${key}:${passwords.minio}@${LOOPBACK}:${minioPort}/weekline`;
}

export async function startMinio(
  program: string,
  folder: DataFolder,
  supervisor: Supervisor,
): Promise<string> {
  const port = await freePort();
  // As secret as the password: older builds of MinIO have flaws that need only the key and a bucket.
  const key = folder.state.minioAccess?.key ?? randomBytes(10).toString('hex');
  folder.remember({ minioPort: port, minioAccess: { key, port } });
  const address = `${LOOPBACK}:${port}`;
  const password = folder.state.passwords.minio;
  const home = folder.pathOf('minio');
  mkdirSync(home, { recursive: true, mode: 0o700 });

  const env = {
    PATH: process.env.PATH,
    HOME: home,
    MINIO_ROOT_USER: key,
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
