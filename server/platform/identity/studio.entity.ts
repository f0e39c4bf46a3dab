import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Language } from '../../contract/locale';
import type { Generated } from '../database/tables';

/** The table's only row. */
@Entity('studio')
export class StudioEntity {
  @PrimaryColumn('boolean')
  singleton!: Generated<true>;

  @Column('text')
  name!: string;

  @Column('text')
  time_zone!: string;

  @Column('text')
  language!: Generated<Language>;

  @Column('integer')
  good_week_percent!: Generated<number>;

  @Column('text', { nullable: true })
  org_chart_url!: string | null;

  @Column('text', { nullable: true })
  role_definitions_url!: string | null;

  @Column('text', { nullable: true })
  feedback_url!: string | null;

  @Column('boolean')
  maintenance!: Generated<boolean>;

  @Column('integer', { nullable: true })
  leave_defaults_from!: number | null;
  @Column('uuid') epoch!: Generated<string>;
  @Column('timestamptz', { nullable: true }) sending_paused_at!: Date | null;
}
