import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Generated } from '../database/tables';

@Entity('studio_identity')
export class StudioIdentityEntity {
  @PrimaryColumn('boolean') singleton!: Generated<boolean>;
  @Column('text', { nullable: true }) id!: string | null;
  @Column('bigint') redis_mark!: Generated<number>;
  @Column('bigint') store_mark!: Generated<number>;
}
