import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The table's only row. */
@Entity('studio')
export class StudioEntity {
  @PrimaryColumn('boolean')
  singleton!: true;

  @Column('text')
  name!: string;

  @Column('text')
  time_zone!: string;
}
