import { Injectable, Optional } from '@nestjs/common';
import { Config } from '../server/platform/config/config';
import { type NodeFacts, NodeProfile } from '../server/platform/health/heartbeat';
import { ScheduleProcessor } from './schedules/schedule.processor';

@Injectable()
export class WorkerProfile implements NodeProfile {
  constructor(
    private readonly config: Config,
    @Optional() private readonly schedules?: ScheduleProcessor,
  ) {}

  facts(): NodeFacts {
    return {
      role: 'worker',
      queues: this.config.workerQueues,
      concurrency: this.config.workerConcurrency,
      problem: this.schedules?.recentFailure(),
    };
  }
}
