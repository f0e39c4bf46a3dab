import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_INTERCEPTOR, APP_PIPE } from '@nestjs/core';
import { ScheduleModule } from '@nestjs/schedule';
import { DomainsModule } from '../domains.module';
import { PagesModule } from '../pages/pages.module';
import { AuthModule } from '../people/auth/auth.module';
import { AccessGuard } from '../platform/access/access.guard';
import { LongAnswersInterceptor } from '../platform/access/long-answers.interceptor';
import type { Config } from '../platform/config/config';
import { HealthModule } from '../platform/health/health.module';
import { ErrorFilter } from '../platform/http-server/error.filter';
import { RouteOrder } from '../platform/http-server/route-order';
import { InputPipe } from '../platform/http/input.pipe';
import { PlatformModule } from '../platform/platform.module';
import { RealtimeModule } from '../platform/realtime/realtime.module';
import { ProjectsModule } from '../work/projects/projects.module';

@Module({
  imports: [
    ScheduleModule.forRoot(),
    DomainsModule,
    PagesModule,
    AuthModule,
    HealthModule.watching(RealtimeModule.authorisedBy(AuthModule, ProjectsModule)),
  ],
  providers: [
    RouteOrder,
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: APP_PIPE, useClass: InputPipe },
    { provide: APP_INTERCEPTOR, useClass: LongAnswersInterceptor },
    { provide: APP_FILTER, useClass: ErrorFilter },
  ],
})
export class ApiModule {
  static forRoot(config: Config): DynamicModule {
    return { module: ApiModule, imports: [PlatformModule.forRoot(config)] };
  }
}
