import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Day } from '../../contract/dates';

@Entity('allocations')
export class AllocationEntity {
  @Column('uuid') id!: string;
  @PrimaryColumn('uuid') project_id!: string;
  @PrimaryColumn('date') week_time_id!: Day;
  @PrimaryColumn('uuid') member_id!: string;
  @Column('numeric') hours!: number;
}
