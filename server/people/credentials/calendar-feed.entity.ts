import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { FeedKind } from '../../contract/calendar-feeds';
import type { Generated } from '../../platform/database/tables';

@Entity('calendar_feeds')
export class CalendarFeedEntity {
  @PrimaryColumn('uuid') id!: Generated<string>;
  @Column('uuid') member_id!: string;
  @Column('text') kind!: FeedKind;
  @Column('bytea') token_hash!: Buffer;
  @Column('timestamptz') created_at!: Date;
  @Column('timestamptz', { nullable: true }) last_used_at!: Date | null;
}
