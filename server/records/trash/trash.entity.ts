import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { TrashKind } from '../../contract/record-kinds';

@Entity('trash')
export class TrashEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') deletion_id!: string;
  @Column('text') kind!: TrashKind;
  @Column('uuid', { nullable: true }) project_id!: string | null;
  @Column('text') name!: string;
  @Column('integer', { nullable: true }) number!: number | null;
  @Column('integer') total_inside!: number;
  @Column('uuid') deleted_by!: string;
  @Column('timestamptz') deleted_at!: Date;
}
