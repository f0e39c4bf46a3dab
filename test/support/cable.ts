import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A loopback proxy in front of one of the test's services, which can be cut and mended. */
export async function cableTo(serviceUrl: string) {
  const target = new URL(serviceUrl);
  const sockets = new Set();
  let isCut = false;

  const server = createServer((client) => {
    if (isCut) return void client.destroy();
    const upstream = connect(Number(target.port), target.hostname);
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ]) {
      sockets.add(from);
      from
        .on('error', () => undefined)
        .on('close', () => to.destroy())
        .pipe(to);
    }
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');

  const url = new URL(serviceUrl);
  url.port = String(server.address().port);
  return {
    url: url.href,
    mend: () => (isCut = false),
    /** Keeps the connections open, and passes nothing more along them. */
    freeze: () => {
      for (const socket of sockets) socket.unpipe();
    },
    cut: () => {
      isCut = true;
      for (const socket of sockets) socket.destroy();
      sockets.clear();
    },
  };
}
