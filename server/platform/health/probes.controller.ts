import { Controller, Get, HttpStatus } from '@nestjs/common';
import { Public } from '../access/allow';
import { ApiError } from '../errors/api-error';
import { REQUEST_MESSAGES } from '../errors/request.messages';
import { Done } from '../http/common.dto';
import { done, type One, Returns } from '../http/responses';
import { FullDisks } from './full-disks';
import { Readiness } from './health.dto';
import { ServiceProbes } from './service-probes';

@Controller('health')
export class ProbesController {
  constructor(
    private readonly probes: ServiceProbes,
    private readonly fullDisks: FullDisks,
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
    const states = await this.probes.states();
    if (states.database === 'down')
      throw new ApiError(HttpStatus.SERVICE_UNAVAILABLE, REQUEST_MESSAGES.databaseDown);
    const areAllUp = states.redis === 'up' && states.storage === 'up';
    const status = areAllUp && this.fullDisks.list().length === 0 ? 'ok' : 'degraded';
    return { data: { status, ...states } };
  }
}
