import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Day } from '../../contract/dates';

@Entity('point_entries')
export class PointEntryEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('timestamptz') created_at!: Date;
  @Column('uuid') member_id!: string;
  @Column('date') week_time_id!: Day;
  @Column('numeric') points!: number;
  @Column('numeric') base!: number;
  @Column('numeric') multiplier!: number;
  @Column('jsonb', { nullable: true }) working!: object | null;
  @Column('text', { nullable: true }) reason!: string | null;
  @Column('uuid', { nullable: true }) created_by!: string | null;
  @Column('text') member_name!: string;
  @Column('boolean') is_engineer!: boolean;
}
