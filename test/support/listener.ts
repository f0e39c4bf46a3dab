import { io } from 'socket.io-client';
import type { Caller } from './caller';
import { until } from './until';

const open = [];
afterEach(() => open.splice(0).forEach((socket) => socket.close()));

export function connect(url: string, token) {
  const socket = io(url, {
    transports: ['websocket'],
    auth: { token },
    forceNew: true,
    reconnection: false,
  });
  open.push(socket);
  return socket;
}

/** A socket that keeps all that it hears. It is closed when the test ends. */
export async function listenAs(caller: Caller, project?) {
  const socket = connect(caller.url, caller.token);
  const heard = { change: [], heads: [], revoked: [], presence: [] };
  socket.onAny((event, message) => heard[event].push(message));
  await until(() => expect(heard.heads).not.toHaveLength(0));

  const watch = (request) => socket.emitWithAck('watch', request);
  return {
    socket,
    heard,
    watch,
    ack: project && (await watch({ project_id: project.id })),
    records: (kind: string) =>
      heard.change
        .flatMap(({ changes }) => changes)
        .filter((change) => change.kind === kind && change.data),
  };
}
