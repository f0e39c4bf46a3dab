import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('imported_rows')
export class ImportedRowEntity {
  @PrimaryColumn('uuid') project_id!: string;
  @PrimaryColumn('text') key!: string;
  @PrimaryColumn('uuid') record_id!: string;
  @Column('text') proof!: string;
  @Column('text', { nullable: true }) parent_alias!: string | null;
  @Column('uuid', { nullable: true }) parent_id!: string | null;
  @Column('jsonb') baseline!: object;
}
