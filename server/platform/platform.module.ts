import { type DynamicModule, Global, Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { DataSource } from 'typeorm';
import { Clock } from './clock/clock';
import { Config } from './config/config';
import { dataSourceOptions } from './database/data-source';
import { identifyStudio } from './identity/identify-studio';
import { MarkKeeper } from './identity/mark-keeper';
import { StudioIdentity } from './identity/studio-identity';
import { FullDisks } from './health/full-disks';
import { RateLimits } from './http/rate-limits';
import { loggingModule } from './logging/logging.module';
import { MailQueue } from './mail/mail-queue';
import { Deliveries } from './outbox/deliveries';
import { RelayBell } from './outbox/relay-bell';
import { Broadcaster } from './realtime/broadcaster';
import { RedisConnections } from './redis/redis-connections';
import { FileStorage } from './storage/file-storage';
import { openStorage } from './storage/open-storage';
import { UnitOfWork } from './unit-of-work/unit-of-work';

const SERVICES = [
  Clock,
  UnitOfWork,
  Deliveries,
  MailQueue,
  RelayBell,
  Broadcaster,
  RedisConnections,
  RateLimits,
  FullDisks,
];

/** What the API and the workers both stand on. */
@Global()
@Module({ providers: SERVICES, exports: SERVICES })
export class PlatformModule {
  static forRoot(config: Config): DynamicModule {
    return {
      module: PlatformModule,
      imports: [
        loggingModule(config),
        TypeOrmModule.forRoot({
          ...dataSourceOptions(config.databaseUrl, config.databasePoolSize),
          autoLoadEntities: true,
        }),
      ],
      providers: [
        { provide: Config, useValue: config },
        {
          provide: StudioIdentity,
          inject: [DataSource, FileStorage, Config],
          useFactory: identifyStudio,
        },
        MarkKeeper,
        { provide: FileStorage, useFactory: () => openStorage(config.storageUrl) },
      ],
      exports: [Config, FileStorage],
    };
  }
}
