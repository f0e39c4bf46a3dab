import { Column, Entity } from 'typeorm';
import type { Day } from '../../contract/dates';
import { WorkEntity } from '../../platform/database/record.entity';

@Entity('milestones')
export class MilestoneEntity extends WorkEntity {
  @Column('uuid') project_id!: string;
  @Column('text') name!: string;
  @Column('date') due_date!: Day;
}
