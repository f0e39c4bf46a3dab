import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { type Schedule, Scheduled } from '../../server/platform/schedules/schedule';
import { assertDefined } from '../../server/platform/utils/collections';

export const TICK_MS = 30_000;

export interface ScheduleJob {
  schedule: string;
  key: string;
}

/** Every provider that is marked `@Scheduled`, by its name. */
@Injectable()
export class Schedules {
  constructor(private readonly discovery: DiscoveryService) {}

  all(): Map<string, Schedule> {
    return new Map(
      this.discovery
        .getProviders({ metadataKey: Scheduled.KEY })
        .map((provider) => [
          assertDefined(this.discovery.getMetadataByDecorator(Scheduled, provider)),
          provider.instance as Schedule,
        ]),
    );
  }
}
