import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import type { Generated } from '../../platform/database/tables';

/** An e-mail address that a member once had. Comments of that time mention them by it. */
@Entity('former_addresses')
export class FormerAddressEntity {
  @PrimaryGeneratedColumn('uuid') id!: Generated<string>;
  @Column('uuid') member_id!: string;
  @Column('text') email!: string;
  @Column('timestamptz') ended_at!: Date;
}
