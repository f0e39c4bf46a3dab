import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Day } from '../../contract/dates';
import type { Frequency } from '../../contract/recurrence';
import { AuthoredEntity } from '../../platform/database/record.entity';

@Entity('kpis')
export class KpiEntity extends AuthoredEntity {
  @Column('uuid') owner_id!: string;
  @Column('text') name!: string;
  @Column('text', { nullable: true }) description!: string | null;
  @Column('text', { nullable: true }) code!: string | null;
  @Column('text') unit!: string;
  @Column('text') frequency!: Frequency;
  @Column('boolean') is_running!: boolean;
  /** The first day of the earliest period that has no review yet. */
  @Column('date') open_period!: Day;
}

@Entity('kpi_assignees')
export class KpiAssigneeEntity {
  @PrimaryColumn('uuid') kpi_id!: string;
  @PrimaryColumn('uuid') member_id!: string;
}

@Entity('kpi_targets')
export class KpiTargetEntity {
  @PrimaryColumn('uuid') kpi_id!: string;
  /** `-infinity` for the first target. */
  @PrimaryColumn('date') since!: Day;
  @Column('numeric') value!: number;
}

@Entity('kpi_logs')
export class KpiLogEntity extends AuthoredEntity {
  @Column('uuid') kpi_id!: string;
  @Column('uuid') member_id!: string;
  @Column('date') date!: Day;
  @Column('numeric') value!: number;
  @Column('text', { nullable: true }) note!: string | null;
}

@Entity('kpi_reviews')
export class KpiReviewEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('timestamptz') created_at!: Date;
  @Column('uuid') kpi_id!: string;
  @Column('uuid') member_id!: string;
  @Column('date') start_date!: Day;
  @Column('date') end_date!: Day;
  @Column('numeric', { nullable: true }) value!: number | null;
  @Column('numeric') target!: number;
}
