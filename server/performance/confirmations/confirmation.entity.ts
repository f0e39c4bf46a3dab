import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { MissEntity } from '../../work/completions/miss.entity';

/** What the latest confirmation of a share changed, so that it can be taken back. */
@Entity('share_confirmations')
export class ShareConfirmationEntity {
  @PrimaryColumn('uuid') record_id!: string;
  @PrimaryColumn('uuid') member_id!: string;
  @Column('uuid') project_id!: string;
  @Column('text') prefix_code!: string;
  /** The record's hours that it confirmed. Null if they were posted by then, or only a deadline waited. */
  @Column('numeric', { nullable: true }) estimate!: number | null;
  /** The share's `confirmed_estimate` and `confirmed_portion` before it. */
  @Column('numeric', { nullable: true }) former_estimate!: number | null;
  @Column('numeric', { nullable: true }) former_portion!: number | null;
  @Column('jsonb') waived_misses!: MissEntity[];
}

/** Hours that were confirmed after their week was posted, and the further entry that they earned. */
@Entity('line_confirmations')
export class LineConfirmationEntity {
  @PrimaryColumn('uuid') record_id!: string;
  @PrimaryColumn('uuid') member_id!: string;
  @Column('uuid') entry_id!: string;
}
