import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Day } from '../../contract/dates';
import type { ManagementType } from '../../contract/projects';
import type { StoredSections } from './report-notes';

/** A report as it was when it was published, with the names of that time. */
@Entity('client_reports')
export class ClientReportEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('timestamptz') created_at!: Date;
  @Column('uuid') created_by!: string;
  @Column('uuid') project_id!: string;
  @Column('date') week_time_id!: Day;
  @Column('text') project_name!: string;
  @Column('text', { nullable: true }) summary!: string | null;
  @Column('jsonb') sections!: StoredSections;
  @Column('integer', { nullable: true }) week_number!: number | null;
  @Column('text') management_type!: ManagementType;
  @Column('text') studio_name!: string;
  @Column('date') published_date!: Day;
}
