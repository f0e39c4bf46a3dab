import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Month } from '../../contract/dates';
import { RecordEntity } from '../../platform/database/record.entity';
import type { Generated } from '../../platform/database/tables';

@Entity('bonuses')
export class BonusEntity extends RecordEntity {
  @Column('text') month!: Month;
  @Column('bigint') pool!: number;
  @Column('uuid', { nullable: true }) approved_by!: string | null;
  @Column('uuid', { nullable: true }) changed_by!: string | null;
  /** Another admin or an exec could have approved it when it was proposed or changed. */
  @Column('boolean') had_second_person!: Generated<boolean>;
}

@Entity('bonus_shares')
export class BonusShareEntity {
  @PrimaryColumn('uuid') bonus_id!: string;
  @PrimaryColumn('uuid') member_id!: string;
  @Column('numeric') points!: number;
  @Column('bigint') amount!: number;
  /** Why it was set by hand. */
  @Column('text', { nullable: true }) reason!: string | null;
  /** This and the code are stored at approval. */
  @Column('text', { nullable: true }) name!: string | null;
  @Column('text', { nullable: true }) employee_code!: string | null;
}
