import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Day } from '../../contract/dates';
import type { Generated } from '../../platform/database/tables';

@Entity('allocations')
export class AllocationEntity {
  @Column('uuid') id!: string;
  @PrimaryColumn('uuid') project_id!: string;
  @PrimaryColumn('date') week_time_id!: Day;
  @PrimaryColumn('uuid') member_id!: string;
  @Column('numeric') hours!: number;
  /** In place of `hours`, so that load, credits and reports leave them out. */
  @Column('numeric') tentative_hours!: Generated<number>;
}
