import {
  type Disk,
  DISKS,
  NODE_ROLES,
  type NodeRole,
  type QueueName,
  QUEUES,
  SERVICE_STATES,
  type ServiceState,
} from '../../contract/operations';
import { LIST, NULLABLE, Output } from '../http/fields/output-fields';

export class ServiceStates {
  @Output.enum(SERVICE_STATES) database!: ServiceState;
  @Output.enum(SERVICE_STATES) redis!: ServiceState;
  @Output.enum(SERVICE_STATES) storage!: ServiceState;
}

/** Why each service is down. Null while it is up. */
export class ServiceReasons {
  @Output.text(NULLABLE) database!: string | null;
  @Output.text(NULLABLE) redis!: string | null;
  @Output.text(NULLABLE) storage!: string | null;
}

export class Readiness extends ServiceStates {
  @Output.enum(['ok', 'degraded']) status!: 'ok' | 'degraded';
}

/** A running API or worker, as it last reported. */
export class NodeView {
  @Output.id() id!: string;
  @Output.enum(NODE_ROLES) role!: NodeRole;
  @Output.text() host!: string;
  @Output.integer() pid!: number;
  @Output.text() version!: string;
  @Output.enum(QUEUES, LIST) queues!: QueueName[];
  @Output.integer(NULLABLE) concurrency!: number | null;
  @Output.integer(NULLABLE) sockets!: number | null;
  @Output.integer() memory_bytes!: number;
  @Output.text({ ...NULLABLE, description: 'What hinders it now.' }) problem!: string | null;
  @Output.instant() started_at!: string;
  @Output.instant() seen_at!: string;
  @Output.boolean({ description: 'It has stopped reporting, and did not shut down.' })
  is_silent!: boolean;
}

export class QueueView {
  @Output.enum(QUEUES) name!: QueueName;
  @Output.integer({ description: 'How many running workers take its jobs.' }) workers!: number;
  @Output.integer({ ...NULLABLE, description: 'Null for schedules, which keep no backlog.' })
  waiting!: number | null;
  @Output.integer(NULLABLE) oldest_seconds!: number | null;
  @Output.integer() parked!: number;
}

export class SystemHealth {
  @Output.object(ServiceStates) services!: ServiceStates;
  @Output.object(ServiceReasons) reasons!: ServiceReasons;
  @Output.enum(DISKS, LIST) full_disks!: Disk[];
  @Output.text({ ...NULLABLE, description: 'Set while the file store belongs to another studio.' })
  store_owner_problem!: string | null;

  @Output.list(NodeView) nodes!: NodeView[];
  @Output.list(QueueView) queues!: QueueView[];
}
