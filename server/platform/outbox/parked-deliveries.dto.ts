import { LIMITS } from '../../contract/limits';
import { type QueueName, QUEUES } from '../../contract/operations';
import { IdsField } from '../http/fields/input-fields';
import { NULLABLE, Shown } from '../http/fields/shown';

/** It names no record: an admin may not see every payment or request. */
export class ParkedDelivery {
  @Shown.id() id!: string;
  @Shown.enum(QUEUES) queue!: QueueName;
  @Shown.text({ description: 'The type of its first event.' }) event!: string;
  @Shown.instant() occurred_at!: string;
  @Shown.instant() parked_at!: string;
  @Shown.text({ ...NULLABLE, description: 'Null if each try ended its worker.' })
  last_error!: string | null;
}

export class DeliveryChoice {
  @IdsField({ max: LIMITS.bulkItems, description: 'Without it, all of them.' })
  ids?: string[];
}
