import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Generated } from '../database/tables';
import type { OutageCause } from './send-failure';

/** Names what to send and holds none of it: the words and the token are made at the time. */
@Entity('mails')
export class MailEntity {
  @PrimaryColumn('bigint') id!: Generated<number>;
  @Column('uuid') member_id!: string;
  @Column('uuid', { nullable: true }) link_id!: string | null;
  @Column('uuid', { nullable: true }) notification_id!: string | null;
  /** Who invited, or made the link. */
  @Column('text', { nullable: true }) actor_name!: string | null;
  /** Someone is waiting for it, so it passes any backlog. */
  @Column('boolean') is_urgent!: boolean;
  @Column('timestamptz') created_at!: Generated<Date>;
  @Column('timestamptz') due_at!: Generated<Date>;
  @Column('integer') failures!: Generated<number>;
  @Column('text', { nullable: true }) last_error!: string | null;
  @Column('timestamptz', { nullable: true }) refused_at!: Date | null;
  @Column('integer') outages_started!: Generated<number>;
}

@Entity('mail_outages')
export class MailOutageEntity {
  @PrimaryColumn('bytea') settings_hash!: Buffer;
  @Column('text') cause!: OutageCause;
  @Column('text') reason!: string;
  @Column('timestamptz') started_at!: Generated<Date>;
  @Column('integer') wait_seconds!: number;
  @Column('timestamptz') retry_at!: Date;
  @Column('timestamptz') probing_until!: Generated<Date>;
}
