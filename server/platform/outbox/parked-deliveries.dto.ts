import { LIMITS } from '../../contract/limits';
import { type QueueName, QUEUES } from '../../contract/operations';
import { IdsField } from '../http/fields/input-fields';
import { NULLABLE, Output } from '../http/fields/output-fields';

/** It names no record: an admin may not see every payment or request. */
export class ParkedDelivery {
  @Output.id() id!: string;
  @Output.enum(QUEUES) queue!: QueueName;
  @Output.text({ description: 'The type of its first event.' }) event!: string;
  @Output.instant() occurred_at!: string;
  @Output.instant() parked_at!: string;
  @Output.text({ ...NULLABLE, description: 'Null if each try ended its worker.' })
  last_error!: string | null;
}

export class DeliveryChoice {
  @IdsField({ max: LIMITS.bulkItems, description: 'Without it, all of them.' })
  ids?: string[];
}
