import { Controller, Get } from '@nestjs/common';
import { isAdmin } from '../../contract/people';
import { Allow } from '../access/allow';
import { type One, Returns } from '../http/responses';
import { FullDisks } from './full-disks';
import { SystemHealth } from './health.dto';
import { HealthReader } from './health.reader';
import { ServiceProbes, statesOf } from './service-probes';

@Controller('v1/system-health')
export class SystemHealthController {
  constructor(
    private readonly probes: ServiceProbes,
    private readonly reader: HealthReader,
    private readonly fullDisks: FullDisks,
  ) {}

  @Get()
  @Allow(isAdmin)
  @Returns(SystemHealth, 'The state of the services, the running processes and the queues')
  async read(): Promise<One<SystemHealth>> {
    const [reasons, store_owner_problem, nodes, queues] = await Promise.all([
      this.probes.reasons(),
      this.probes.storeOwnerProblem(),
      this.reader.nodes(),
      this.reader.queues(),
    ]);
    const full_disks = this.fullDisks.list();
    const services = statesOf(reasons);
    return { data: { services, reasons, full_disks, store_owner_problem, nodes, queues } };
  }
}
