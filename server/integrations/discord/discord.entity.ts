import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Generated } from '../../platform/database/tables';

@Entity('discord_posts')
export class DiscordPostEntity {
  @PrimaryColumn('bigint') id!: Generated<number>;
  @Column('uuid') project_id!: string;
  @Column('text') headline!: string;
  @Column('text', { nullable: true }) title!: string | null;
  @Column('text') path!: string;
  @Column('timestamptz') created_at!: Generated<Date>;
  /** Discord refused it with names, so it is sent without them. */
  @Column('boolean') omits_names!: Generated<boolean>;
}

@Entity('discord_waits')
export class DiscordWaitEntity {
  @PrimaryColumn('text') discord_id!: string;
  @Column('timestamptz') busy_until!: Generated<Date>;
  @Column('timestamptz') quiet_until!: Generated<Date>;
}
