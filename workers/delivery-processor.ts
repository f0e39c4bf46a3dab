import { OnWorkerEvent, Processor, WorkerHost } from '@nestjs/bullmq';
import { Inject, Logger } from '@nestjs/common';
import type { Job } from 'bullmq';
import { Deliveries } from '../server/platform/outbox/deliveries';
import type { Consumer, StoredEvent } from '../server/platform/unit-of-work/domain-event';
import type { SystemWork } from '../server/platform/unit-of-work/unit-of-work';
import { type DeliveryJob, WORKER_OPTIONS } from './queues';

export const Consumes = (consumer: Consumer): ClassDecorator => Processor(consumer, WORKER_OPTIONS);

/** The base of every consumer. `handle` runs in the transaction that deletes the delivery. */
export abstract class DeliveryProcessor extends WorkerHost {
  private readonly logger = new Logger(this.constructor.name);

  @Inject(Deliveries)
  private readonly deliveries!: Deliveries;

  protected abstract handle(work: SystemWork, events: StoredEvent[]): Promise<void>;

  process(job: Job<DeliveryJob>): Promise<void> {
    return this.deliveries.consume(job.data.deliveryId, (work, events) =>
      this.handle(work, events),
    );
  }

  @OnWorkerEvent('failed')
  onFailed(job: Job<DeliveryJob> | undefined, error: Error): void {
    this.logger.warn(`Delivery ${job?.data.deliveryId} failed: ${error.message}`);
  }

  @OnWorkerEvent('error')
  onError(error: Error): void {
    this.logger.debug(error.message);
  }
}
