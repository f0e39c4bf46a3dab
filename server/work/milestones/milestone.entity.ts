import { Column, Entity } from 'typeorm';
import type { Day } from '../../contract/dates';
import { AuthoredEntity } from '../../platform/database/record.entity';

@Entity('milestones')
export class MilestoneEntity extends AuthoredEntity {
  @Column('uuid') project_id!: string;
  @Column('text') name!: string;
  @Column('date') due_date!: Day;
}
