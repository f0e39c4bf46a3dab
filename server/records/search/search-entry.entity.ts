import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { SearchKind } from '../../contract/record-kinds';
import type { Generated } from '../../platform/database/tables';

@Entity('search_entries')
export class SearchEntryEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') kind!: SearchKind;
  @Column('uuid', { nullable: true }) project_id!: string | null;
  @Column('text') title!: string;
  @Column('text') words!: string;
  @Column('bigint') recency!: Generated<number>;
  @Column('text', { array: true, nullable: true }) grams!: string[] | null;
}
