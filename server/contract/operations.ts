/** The kinds of background work. A worker does all of them, or those that it is told to. */
export const QUEUES = ['notifications', 'activity', 'mail', 'discord', 'schedules'] as const;
export type QueueName = (typeof QUEUES)[number];

export const NODE_ROLES = ['api', 'worker'] as const;
export type NodeRole = (typeof NODE_ROLES)[number];

export const SERVICE_STATES = ['up', 'down'] as const;
export type ServiceState = (typeof SERVICE_STATES)[number];

/** The services that keep data on a disk. */
export const DISKS = ['database', 'storage'] as const;
export type Disk = (typeof DISKS)[number];

/** How often each process reports that it is alive. */
export const BEAT_SECONDS = 5;

export const RETENTION_DAYS = {
  events: 7,
  readNotifications: 90,
  idempotencyKeys: 7,
  stoppedDiscordPosts: 30,
} as const;
