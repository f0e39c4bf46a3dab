import { Column, Entity } from 'typeorm';
import type { Day } from '../../contract/dates';
import { AuthoredEntity } from '../../platform/database/record.entity';

@Entity('holidays')
export class HolidayEntity extends AuthoredEntity {
  @Column('date') date!: Day;
  @Column('text') name!: string;
}
