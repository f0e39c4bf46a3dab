import { Column, Entity } from 'typeorm';
import type { Day } from '../../contract/dates';
import { WorkEntity } from '../../platform/database/record.entity';

@Entity('holidays')
export class HolidayEntity extends WorkEntity {
  @Column('date') date!: Day;
  @Column('text') name!: string;
}
