import { type DynamicModule, Module, type Type } from '@nestjs/common';
import { RealtimeGateway } from './realtime.gateway';
import { Subscriptions } from './subscriptions';

@Module({ providers: [RealtimeGateway, Subscriptions], exports: [RealtimeGateway] })
export class RealtimeModule {
  /** Takes the modules that export `Authenticator` and `ProjectAudiences`. */
  static authorisedBy(...modules: Type[]): DynamicModule {
    return { module: RealtimeModule, imports: modules };
  }
}
