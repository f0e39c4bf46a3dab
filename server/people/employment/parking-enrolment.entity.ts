import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Day } from '../../contract/dates';
import type { ParkingEnrolment } from '../../contract/employment';

/** Applies until the member's next row. Before the first, they are not enrolled. */
@Entity('parking_enrolments')
export class ParkingEnrolmentEntity implements ParkingEnrolment {
  @PrimaryColumn('uuid')
  member_id!: string;

  @PrimaryColumn('date')
  effective_from!: Day;

  @Column('boolean')
  has_parking!: boolean;
}
