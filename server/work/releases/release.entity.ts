import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Day } from '../../contract/dates';
import type { ReleaseStatus } from '../../contract/releases';
import { AuthoredEntity } from '../../platform/database/record.entity';

@Entity('releases')
export class ReleaseEntity extends AuthoredEntity {
  @Column('uuid') project_id!: string;
  @Column('text') name!: string;
  @Column('date', { nullable: true }) target_date!: Day | null;
  @Column('text') status!: ReleaseStatus;
  @Column('uuid', { nullable: true }) decided_by!: string | null;
  @Column('timestamptz', { nullable: true }) decided_at!: Date | null;
  @Column('text', { nullable: true }) reason!: string | null;
}

@Entity('release_items')
export class ReleaseItemEntity extends AuthoredEntity {
  @Column('uuid') project_id!: string;
  @Column('uuid') release_id!: string;
  @Column('text') content!: string;
  @Column('text', { nullable: true }) description!: string | null;
  @Column('boolean') is_completed!: boolean;
}

@Entity('release_item_members')
export class ReleaseItemMemberEntity {
  @PrimaryColumn('uuid') item_id!: string;
  @PrimaryColumn('uuid') member_id!: string;
  @Column('integer') ordinal!: number;
}
