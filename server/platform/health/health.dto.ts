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
import { LIST, NULLABLE, Shown } from '../http/fields/shown';

export class ServiceStates {
  @Shown.enum(SERVICE_STATES) database!: ServiceState;
  @Shown.enum(SERVICE_STATES) redis!: ServiceState;
  @Shown.enum(SERVICE_STATES) storage!: ServiceState;
}

/** Why each service is down. Null while it is up. */
export class ServiceReasons {
  @Shown.text(NULLABLE) database!: string | null;
  @Shown.text(NULLABLE) redis!: string | null;
  @Shown.text(NULLABLE) storage!: string | null;
}

export class Readiness extends ServiceStates {
  @Shown.enum(['ok', 'degraded']) status!: 'ok' | 'degraded';
}

/** A running API or worker, as it last reported. */
export class NodeView {
  @Shown.id() id!: string;
  @Shown.enum(NODE_ROLES) role!: NodeRole;
  @Shown.text() host!: string;
  @Shown.integer() pid!: number;
  @Shown.text() version!: string;
  @Shown.enum(QUEUES, LIST) queues!: QueueName[];
  @Shown.integer(NULLABLE) concurrency!: number | null;
  @Shown.integer(NULLABLE) sockets!: number | null;
  @Shown.integer() memory_bytes!: number;
  @Shown.text({ ...NULLABLE, description: 'What hinders it now.' }) problem!: string | null;
  @Shown.instant() started_at!: string;
  @Shown.instant() seen_at!: string;
  @Shown.boolean({ description: 'It has stopped reporting, and did not shut down.' })
  is_silent!: boolean;
}

export class QueueView {
  @Shown.enum(QUEUES) name!: QueueName;
  @Shown.integer({ description: 'How many running workers take its jobs.' }) workers!: number;
  @Shown.integer({ ...NULLABLE, description: 'Null for schedules, which keep no backlog.' })
  waiting!: number | null;
  @Shown.integer(NULLABLE) oldest_seconds!: number | null;
  @Shown.integer() parked!: number;
}

export class SystemHealth {
  @Shown.object(ServiceStates) services!: ServiceStates;
  @Shown.object(ServiceReasons) reasons!: ServiceReasons;
  @Shown.enum(DISKS, LIST) full_disks!: Disk[];
  @Shown.text({ ...NULLABLE, description: 'Set while the file store belongs to another studio.' })
  store_owner_problem!: string | null;

  @Shown.list(NodeView) nodes!: NodeView[];
  @Shown.list(QueueView) queues!: QueueView[];
}
