import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Hours that were confirmed after their week was posted, and the further entry that they earned. */
@Entity('line_confirmations')
export class LineConfirmationEntity {
  @PrimaryColumn('uuid') record_id!: string;
  @PrimaryColumn('uuid') member_id!: string;
  @Column('uuid') entry_id!: string;
}
