import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { StartupError } from '../../server/platform/config/config';

export const LOOPBACK = '127.0.0.1';

async function tryListening(host: string, port: number): Promise<number> {
  const server = createServer().listen(port, host);
  await once(server, 'listening');
  const address = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return address.port;
}

export const freePort = (): Promise<number> => tryListening(LOOPBACK, 0);

export async function assertPortIsFree(host: string, port: number): Promise<void> {
  await tryListening(host, port).catch((error: NodeJS.ErrnoException) => {
    throw new StartupError(
      error.code === 'EADDRINUSE'
        ? `Port ${port} is in use. Set PORT to another, as in: PORT=${port + 1} npm start`
        : `Cannot listen on ${host}:${port}: ${error.message}`,
    );
  });
}

export async function acceptsConnections(port: number): Promise<boolean> {
  const socket = connect(port, LOOPBACK);
  try {
    await once(socket, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}
