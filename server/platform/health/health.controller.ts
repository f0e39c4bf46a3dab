import { Controller, Get, HttpStatus } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import { DataSource } from 'typeorm';
import { Public } from '../access/allow';
import { ApiError } from '../http/api-error';
import { Done } from '../http/common.dto';
import { Shown } from '../http/fields/shown';
import { done, type One, Returns } from '../http/responses';
import { RedisConnections } from '../redis/redis-connections';
import { FileStorage } from '../storage/file-storage';

const PROBE_TIMEOUT_MS = 2000;
const STATES = ['up', 'down'] as const;
type State = (typeof STATES)[number];

class Readiness {
  @Shown.enum(['ok', 'degraded']) status!: 'ok' | 'degraded';
  @Shown.enum(STATES) database!: State;
  @Shown.enum(STATES) redis!: State;
  @Shown.enum(STATES) storage!: State;
}

function probe(check: Promise<unknown>): Promise<State> {
  const answer = check.then<State, State>(
    () => 'up',
    () => 'down',
  );
  return Promise.race([answer, sleep<State>(PROBE_TIMEOUT_MS, 'down', { ref: false })]);
}

@Controller('health')
export class HealthController {
  constructor(
    private readonly dataSource: DataSource,
    private readonly redis: RedisConnections,
    private readonly storage: FileStorage,
  ) {}

  @Get('live')
  @Public()
  @Returns(Done, 'Whether the process answers')
  live(): Promise<One<Done>> {
    return done();
  }

  /** Writes work without Redis or storage, so only the database takes a node out of service. */
  @Get('ready')
  @Public()
  @Returns(Readiness, 'Whether the node can serve, and the state of each service')
  async ready(): Promise<One<Readiness>> {
    const [database, redis, storage] = await Promise.all([
      probe(this.dataSource.query('SELECT 1')),
      probe(this.redis.commands.ping()),
      probe(this.storage.prepare()),
    ]);
    if (database === 'down') {
      throw new ApiError(HttpStatus.SERVICE_UNAVAILABLE, 'The database cannot be reached');
    }
    const status = redis === 'up' && storage === 'up' ? 'ok' : 'degraded';
    return { data: { status, database, redis, storage } };
  }
}
