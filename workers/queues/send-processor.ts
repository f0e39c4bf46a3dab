import { Inject, type Type } from '@nestjs/common';
import type { Job } from 'bullmq';
import type { AnyChannel } from '../../server/platform/outbound/channel';
import { assertDefined } from '../../server/platform/utils/collections';
import { JobProcessor, Processes } from './job-processor';
import { CHANNELS, type SendQueue } from './queues';

/** Takes the jobs of one channel. */
export function sendProcessorFor(queue: SendQueue): Type {
  @Processes(queue)
  class SendProcessor extends JobProcessor {
    @Inject(CHANNELS[queue]) private readonly channel!: AnyChannel;

    async process({ data: { key } }: Job<{ key: unknown }>): Promise<void> {
      const reason = await this.channel.send(assertDefined(key));
      if (reason) this.logger.warn(`${queue} ${String(key)} was not sent: ${reason}`);
    }
  }
  return SendProcessor;
}
