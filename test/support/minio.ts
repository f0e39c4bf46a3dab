import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { MINIO_NEED } from '../../cli/local/minio';
import { freePort } from '../../cli/local/ports';
import { obtain } from '../../cli/local/programs';
import { removeFolder, scratchFolder } from './command';
import { services } from './database';
import { until } from './until';

/** False on a machine where MinIO cannot be had. */
export const hasMinio = () => services().S3_URL.startsWith('http');

/** A MinIO of the test's own, which refuses requests that are signed for another region. */
export async function startMinioIn(region: string) {
  const [folder, address] = [scratchFolder(), `127.0.0.1:${await freePort()}`];
  const [key, secret] = ['sample-access-key', 'sample-secret'];
  const env = {
    HOME: folder,
    MINIO_ROOT_USER: key,
    MINIO_ROOT_PASSWORD: secret,
    MINIO_SITE_REGION: region,
    MINIO_UPDATE: 'off',
    MINIO_BROWSER: 'off',
  };
  const args = ['server', `${folder}/data`, '--address', address];
  const server = spawn(await obtain(MINIO_NEED), args, { env, stdio: 'ignore' });
  await until(async () =>
    expect((await fetch(`http://${address}/minio/health/cluster`)).ok).toBe(true),
  );
  return {
    url: `http://${key}:${secret}@${address}`,
    stop: async () => {
      server.kill('SIGKILL');
      await once(server, 'exit');
      removeFolder(folder);
    },
  };
}
