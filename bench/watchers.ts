// Holds the watching sockets, and tells its parent when each change has reached all that it is for.
import { io } from 'socket.io-client';
import type { ChangePacket } from '../server/contract/realtime';
import { nowMs } from './statistics';

export interface WatchOrder {
  url: string;
  tokens: string[];
  projectId: string;
}

export interface Arrival {
  packet: ChangePacket;
  times: number[];
}

async function watch({ url, tokens, projectId }: WatchOrder): Promise<void> {
  const arrivals = new Map<number, number[]>();
  const onChange = (packet: ChangePacket): void => {
    if (packet.changes[0]?.kind === 'notification')
      process.send?.({ packet, times: [nowMs()] } satisfies Arrival);
    if (packet.stream !== `project:${projectId}`) return;
    const times = arrivals.get(packet.version) ?? [];
    times.push(nowMs());
    arrivals.set(packet.version, times);
    if (times.length === tokens.length) process.send?.({ packet, times } satisfies Arrival);
  };

  for (const token of tokens) {
    const socket = io(url, { transports: ['websocket'], auth: { token }, forceNew: true });
    await socket.on('change', onChange).emitWithAck('watch', { project_id: projectId });
  }
  process.send?.('ready');
}

process.on('message', (order: WatchOrder) => void watch(order));
process.on('disconnect', () => process.exit());
