import { Controller, Get } from '@nestjs/common';
import { isAdmin } from '../../contract/people';
import { Allow } from '../access/allow';
import { type One, Returns } from '../http/responses';
import { SystemHealth } from './health.dto';
import { HealthReader } from './health.reader';
import { ServiceProbes } from './service-probes';

@Controller('v1/system-health')
export class SystemHealthController {
  constructor(
    private readonly probes: ServiceProbes,
    private readonly reader: HealthReader,
  ) {}

  @Get()
  @Allow(isAdmin)
  @Returns(SystemHealth, 'The state of the services, the running processes and the queues')
  async read(): Promise<One<SystemHealth>> {
    const [services, nodes, queues] = await Promise.all([
      this.probes.states(),
      this.reader.nodes(),
      this.reader.queues(),
    ]);
    return { data: { services, nodes, queues } };
  }
}
