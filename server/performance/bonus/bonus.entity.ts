import { Column, Entity, PrimaryColumn } from 'typeorm';
import { RecordEntity } from '../../platform/database/record.entity';
import type { Generated } from '../../platform/database/tables';

@Entity('bonuses')
export class BonusEntity extends RecordEntity {
  @Column('text') month!: string;
  @Column('bigint') pool!: number;
  @Column('uuid', { nullable: true }) approved_by!: string | null;
  @Column('uuid', { nullable: true }) changed_by!: string | null;
  @Column('boolean') had_second_person!: Generated<boolean>;
}

@Entity('bonus_shares')
export class BonusShareEntity {
  @PrimaryColumn('uuid') bonus_id!: string;
  @PrimaryColumn('uuid') member_id!: string;
  @Column('numeric') points!: number;
  @Column('bigint') amount!: number;
  @Column('text', { nullable: true }) reason!: string | null;
  @Column('text', { nullable: true }) name!: string | null;
  @Column('text', { nullable: true }) employee_code!: string | null;
}
