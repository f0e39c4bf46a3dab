import { type DynamicModule, Injectable, Module } from '@nestjs/common';
import { ParkedDeliveriesController } from '../outbox/parked-deliveries.controller';
import { RealtimeGateway } from '../realtime/realtime.gateway';
import { HealthReader } from './health.reader';
import { Heartbeat, type NodeFacts, NodeProfile } from './heartbeat';
import { Metrics } from './metrics';
import { MetricsController } from './metrics.controller';
import { ProbesController } from './probes.controller';
import { ServiceProbes } from './service-probes';
import { SystemHealthController } from './system-health.controller';

@Injectable()
class ApiProfile implements NodeProfile {
  constructor(private readonly gateway: RealtimeGateway) {}

  facts(): NodeFacts {
    return { role: 'api', queues: [], sockets: this.gateway.socketCount };
  }
}

/** What an API tells load balancers, Prometheus and admins. */
@Module({
  controllers: [
    ProbesController,
    MetricsController,
    SystemHealthController,
    ParkedDeliveriesController,
  ],
  providers: [
    ServiceProbes,
    HealthReader,
    Metrics,
    Heartbeat,
    { provide: NodeProfile, useClass: ApiProfile },
  ],
})
export class HealthModule {
  /** Takes the module that holds the sockets. */
  static watching(realtime: DynamicModule): DynamicModule {
    return { module: HealthModule, imports: [realtime] };
  }
}
