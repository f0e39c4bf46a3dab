import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { accountOf, isRoot } from '../../cli/local/accounts';
import { acceptsConnections, freePort } from '../../cli/local/ports';
import { installCommandFor, obtain } from '../../cli/local/programs';
import { newCertificate } from './certificate';
import { removeFolder, scratchFolder } from './command';
import { until } from './until';

const PGBOUNCER = {
  title: 'PgBouncer',
  programs: ['pgbouncer'],
  folders: ['/usr/sbin'],
  apt: 'pgbouncer',
  brew: 'pgbouncer',
};

/** In session mode and otherwise as it is installed, but for clients with TLS alone. */
export async function startPgBouncer(databaseUrl: string) {
  const program = await obtain(PGBOUNCER);
  if (!program) throw new Error(`This test needs PgBouncer: ${installCommandFor([PGBOUNCER])}`);

  const { hostname, port, username, password, pathname } = new URL(databaseUrl);
  const [folder, ownPort] = [scratchFolder(), await freePort()];
  chmodSync(folder, 0o755);
  const { key, cert } = newCertificate(folder);
  writeFileSync(join(folder, 'users'), `"${username}" "${password}"`);
  writeFileSync(
    join(folder, 'settings'),
    `[databases]
     * = host=${hostname} port=${port}
     [pgbouncer]
     listen_addr = 127.0.0.1
     listen_port = ${ownPort}
     unix_socket_dir =
     pool_mode = session
     auth_type = scram-sha-256
     auth_file = users
     client_tls_sslmode = require
     client_tls_key_file = ${key}
     client_tls_cert_file = ${cert}`,
  );
  // It refuses to run as root.
  const account = isRoot() ? accountOf('nobody') : {};
  const child = spawn(program, ['settings'], { ...account, cwd: folder, stdio: 'ignore' });
  await until(async () => expect(await acceptsConnections(ownPort)).toBe(true));

  return {
    url: `postgres://${username}:${password}@localhost:${ownPort}${pathname}?sslmode=verify-full`,
    cert,
    stop: async () => {
      child.kill('SIGKILL');
      await once(child, 'exit');
      removeFolder(folder);
    },
  };
}
