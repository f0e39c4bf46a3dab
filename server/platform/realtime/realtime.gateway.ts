import { HttpStatus, Logger, type OnModuleDestroy } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import {
  ConnectedSocket,
  MessageBody,
  type OnGatewayConnection,
  type OnGatewayDisconnect,
  type OnGatewayInit,
  SubscribeMessage,
  WebSocketGateway,
} from '@nestjs/websockets';
import { createAdapter } from '@socket.io/redis-adapter';
import { isUUID } from 'class-validator';
import { LIMITS } from '../../contract/limits';
import { defineMessages, msg } from '../../contract/messages';
import type { Place } from '../../contract/presence';
import {
  projectStreamFor,
  type SocketRefusal,
  UNAUTHORISED_SOCKET,
  type WatchAck,
  type WatchRequest,
} from '../../contract/realtime';
import { Authenticator } from '../access/actor';
import { RateLimits } from '../access/rate-limits';
import { ApiError, invalid, notFound } from '../errors/api-error';
import { RedisConnections } from '../redis/redis-connections';
import { isPlainObject } from '../utils/collections';
import { ADAPTER_KEY, Broadcaster } from './broadcaster';
import { Dispatcher } from './dispatcher';
import type { LiveServer, LiveSocket } from './live-socket';
import { Presence, PRESENCE_BEAT_MS } from './presence';
import { RecordAudiences } from './record-audiences';
import { Subscriptions } from './subscriptions';

const MESSAGES = defineMessages('socket', {
  badPlace: 'Send {project} or {projectAndRecord}, with ids',
  badWatch: 'Send {project} with an id, or {scope}',
  tooManyProjects: 'A socket can watch at most {max} projects',
});
const SHAPES = {
  project: '{project_id}',
  projectAndRecord: '{project_id, record_id}',
  scope: '{scope: "projects"}',
};

const HEADS_INTERVAL_MS = 20_000;
const UNAVAILABLE = 'The server cannot answer now';

/** socket.io hands an error's `data` to the client. Programs go by its code, never by its text. */
const unauthorised = (): Error =>
  Object.assign(new Error('unauthorized'), { data: { code: UNAUTHORISED_SOCKET } });

const idIn = (value: unknown): string | undefined =>
  typeof value === 'string' && isUUID(value) ? value.toLowerCase() : undefined;

function parsePlace(body: unknown): Place {
  const sent = isPlainObject(body) ? body : {};
  const project_id = idIn(sent.project_id);
  const record_id = (sent.record_id ?? null) === null ? null : idIn(sent.record_id);
  if (project_id && record_id !== undefined) return { project_id, record_id };
  throw invalid('project_id', MESSAGES.badPlace(SHAPES));
}

function parseWatchRequest(body: unknown): WatchRequest {
  const sent = isPlainObject(body) ? body : {};
  const project_id = idIn(sent.project_id);
  if (sent.scope === 'projects') return { scope: 'projects' };
  if (project_id) return { project_id };
  throw invalid('project_id', MESSAGES.badWatch(SHAPES));
}

@WebSocketGateway({
  transports: ['websocket'],
  serveClient: false,
  maxHttpBufferSize: 10_000,
  // A connection that dies without a word must be noticed, and caught up with, within 30 s.
  pingInterval: 10_000,
  pingTimeout: 10_000,
})
export class RealtimeGateway
  implements OnGatewayInit, OnGatewayConnection, OnGatewayDisconnect, OnModuleDestroy
{
  private readonly logger = new Logger(RealtimeGateway.name);
  private dispatcher!: Dispatcher;
  private presence!: Presence;
  private server?: LiveServer;

  constructor(
    private readonly redis: RedisConnections,
    private readonly broadcaster: Broadcaster,
    private readonly authenticator: Authenticator,
    private readonly subscriptions: Subscriptions,
    private readonly records: RecordAudiences,
    private readonly rateLimits: RateLimits,
  ) {}

  get socketCount(): number {
    return this.server?.sockets.sockets.size ?? 0;
  }

  afterInit(server: LiveServer): void {
    this.server = server;
    this.presence = new Presence(server, this.records);
    this.dispatcher = new Dispatcher(server, this.subscriptions, (sockets) =>
      this.presence.recheck(sockets),
    );
    const key = this.redis.key(ADAPTER_KEY);
    server.adapter(createAdapter(this.redis.publisher, this.redis.openSubscriber(), { key }));
    server.use((socket, next) => void this.authenticate(socket).then(next));
    server.on('broadcast', (broadcast) => this.dispatcher.deliver(broadcast));
    this.broadcaster.routeThrough((broadcast) => {
      server.serverSideEmit('broadcast', broadcast);
      this.dispatcher.deliver(broadcast);
    });
  }

  handleConnection(socket: LiveSocket): void {
    socket.data.lastRequest = this.dispatcher
      .admit(socket)
      .then(() => this.dispatcher.sendHeads([socket]))
      // Closing the transport, unlike disconnecting, makes the client try again.
      .catch(() => socket.conn.close());
  }

  handleDisconnect(socket: LiveSocket): void {
    this.presence.recheck([socket]);
  }

  @SubscribeMessage('watch')
  watch(@ConnectedSocket() socket: LiveSocket, @MessageBody() body: unknown): Promise<WatchAck> {
    return this.answerInOrder(socket, async () => {
      const request = parseWatchRequest(body);
      const stream = await ('scope' in request
        ? this.watchAllProjects(socket)
        : this.watchProject(socket, request.project_id));
      // Read after joining: every later version will reach the socket.
      const heads = await this.dispatcher.headsOf(socket);
      return { stream, version: heads.versions[stream] ?? 0, ...heads };
    });
  }

  @SubscribeMessage('unwatch')
  unwatch(@ConnectedSocket() socket: LiveSocket, @MessageBody() body: unknown): Promise<object> {
    return this.answerInOrder(socket, async () => {
      const request = parseWatchRequest(body);
      if ('scope' in request) socket.data.spansProjects = false;
      else socket.data.projectIds.delete(request.project_id);
      await this.dispatcher.admit(socket);
      return {};
    });
  }

  /** It takes effect while the socket watches that project. */
  @SubscribeMessage('enter')
  enter(@ConnectedSocket() socket: LiveSocket, @MessageBody() body: unknown): Promise<object> {
    return this.answerInOrder(socket, () => {
      this.presence.move(socket, parsePlace(body));
      return {};
    });
  }

  @SubscribeMessage('leave')
  leave(@ConnectedSocket() socket: LiveSocket): Promise<object> {
    return this.answerInOrder(socket, () => {
      this.presence.move(socket, undefined);
      return {};
    });
  }

  @Interval(PRESENCE_BEAT_MS)
  beatPresence(): void {
    this.presence.beat();
  }

  @Interval(HEADS_INTERVAL_MS)
  beat(): Promise<void> {
    return this.dispatcher.beat();
  }

  onModuleDestroy(): void {
    this.dispatcher.stop();
    this.presence.stop();
  }

  private async authenticate(socket: LiveSocket): Promise<Error | undefined> {
    const token: unknown = socket.handshake.auth.token;
    try {
      const actor = typeof token === 'string' && (await this.authenticator.actorOfToken(token));
      if (!actor) return unauthorised();
      socket.data = {
        actor,
        projectIds: new Set(),
        joinedProjectIds: new Set(),
        spansProjects: false,
        streams: new Set(),
        lastRequest: Promise.resolve(),
      };
      return undefined;
    } catch {
      return new Error(UNAVAILABLE);
    }
  }

  private async watchAllProjects(socket: LiveSocket): Promise<string> {
    socket.data.spansProjects = true;
    await this.dispatcher.admit(socket);
    return 'projects';
  }

  private async watchProject(socket: LiveSocket, projectId: string): Promise<string> {
    const { projectIds } = socket.data;
    if (!projectIds.has(projectId) && projectIds.size >= LIMITS.watchedProjects) {
      throw invalid('project_id', MESSAGES.tooManyProjects({ max: LIMITS.watchedProjects }));
    }
    projectIds.add(projectId);
    await this.dispatcher.admit(socket);

    const stream = projectStreamFor(socket.data.actor, projectId);
    if (socket.rooms.has(stream)) return stream;
    projectIds.delete(projectId);
    throw notFound(msg('Project'));
  }

  private answerInOrder<Answer>(
    socket: LiveSocket,
    handle: () => Answer | Promise<Answer>,
  ): Promise<Answer | SocketRefusal> {
    const answer = socket.data.lastRequest
      .then(() => this.rateLimits.countRequest(socket.data.actor.id))
      .then(handle)
      .catch((error: unknown) => {
        if (error instanceof ApiError) return { error: error.message, status: error.getStatus() };
        this.logger.warn(`Cannot answer a socket: ${String(error)}`);
        return { error: UNAVAILABLE, status: HttpStatus.SERVICE_UNAVAILABLE };
      });
    socket.data.lastRequest = answer;
    return answer;
  }
}
