import { Column, Entity } from 'typeorm';
import { RecordEntity } from '../../platform/database/record.entity';

@Entity('leave_adjustments')
export class LeaveAdjustmentEntity extends RecordEntity {
  @Column('uuid') created_by!: string;
  @Column('uuid') member_id!: string;
  @Column('integer') year!: number;
  @Column('numeric') days!: number;
  @Column('text') reason!: string;
}
