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

  @Column('integer')
  good_week_percent!: number;

  @Column('text', { nullable: true })
  org_chart_url!: string | null;

  @Column('text', { nullable: true })
  role_definitions_url!: string | null;

  @Column('text', { nullable: true })
  feedback_url!: string | null;

  @Column('boolean')
  maintenance!: boolean;

  @Column('integer', { nullable: true })
  leave_defaults_from!: number | null;
}
