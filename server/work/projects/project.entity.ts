import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Day } from '../../contract/dates';
import type { Words } from '../../contract/messages';
import type { Priority } from '../../contract/priority';
import type {
  ManagementType,
  ProjectStatus,
  ProjectType,
  Visibility,
} from '../../contract/projects';
import type { ExtraTaskStatus } from '../../contract/tasks';
import { AuthoredEntity } from '../../platform/database/record.entity';
import type { Generated } from '../../platform/database/tables';

@Entity('projects')
export class ProjectEntity extends AuthoredEntity {
  @Column('text') name!: string;
  @Column('text') prefix!: string;
  @Column('text', { nullable: true }) description!: string | null;
  @Column('text', { nullable: true }) logo!: string | null;
  @Column('text') status!: ProjectStatus;
  @Column('text') priority!: Priority;
  @Column('text') type!: ProjectType;
  @Column('text') visibility!: Visibility;
  @Column('text') management_type!: ManagementType;
  @Column('text', { array: true }) extra_statuses!: ExtraTaskStatus[];
  @Column('boolean') client_sees_estimates!: Generated<boolean>;
  @Column('boolean') client_sees_backlog!: Generated<boolean>;
  @Column('boolean') client_sees_credits!: Generated<boolean>;
  @Column('boolean') tracks_time!: Generated<boolean>;
  @Column('uuid', { nullable: true }) tribe_id!: string | null;
  @Column('date') start_date!: Day;
  @Column('integer', { nullable: true }) duration!: number | null;
  @Column('numeric', { nullable: true }) total_credits!: number | null;
  @Column('text', { nullable: true }) github_repo_name!: string | null;
  @Column('uuid', { nullable: true }) project_manager_id!: string | null;
  @Column('uuid', { nullable: true }) product_owner_id!: string | null;
  @Column('uuid', { nullable: true }) tech_lead_id!: string | null;
  @Column('uuid', { nullable: true }) qc_id!: string | null;
}

@Entity('discord_webhooks')
export class DiscordWebhookEntity {
  @PrimaryColumn('uuid') project_id!: string;
  @Column('text') url!: string;
  /** Discord's own id for it, taken from the url. Projects that share one share its rate limit. */
  @Column('text') discord_id!: Generated<string>;
  /** When it may get another job, and until when a request with its posts is under way. */
  @Column('timestamptz') due_at!: Generated<Date>;
  @Column('timestamptz') busy_until!: Generated<Date>;
  @Column('integer') failures!: Generated<number>;
  @Column('jsonb', { nullable: true }) last_error!: Words | null;
  @Column('boolean') is_stopped!: Generated<boolean>;
}

/** Numbers a project's tasks and bugs. */
@Entity('project_counters')
export class ProjectCounterEntity {
  @PrimaryColumn('uuid') project_id!: string;
  @Column('integer') last_number!: number;
}
