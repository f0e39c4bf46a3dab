import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { MANAGEMENT_TYPES, type ManagementType } from '../../contract/projects';
import type { ReportSection } from '../../contract/week-reviews';
import { IdField, TextField, WeekField } from '../../platform/http/fields/input-fields';
import { NULLABLE, Shown } from '../../platform/http/fields/shown';
import { PageQuery } from '../../platform/http/paging';
import { ProjectLink } from '../../work/projects/project-views.dto';
import { WeekOfProject } from '../project-week.dto';

export class ClientReportQuery {
  @IdField() project_id!: string;
  @WeekField({
    optional: true,
    description: 'This week for a lead, and the latest published for others.',
  })
  week_time_id?: Day;
}

export class ClientReportsQuery extends PageQuery {
  @IdField({ optional: true }) project_id?: string;
  @WeekField({ optional: true }) week_time_id?: Day;
}

export class PublishReport extends WeekOfProject {
  @TextField({ max: LIMITS.longText, multiline: true, nullable: true }) summary?: string | null;
}

class ReportLine {
  @Shown.text() name!: string;
  @Shown.text() note!: string;
}

/** In a project managed by tasks, tasks stand in for goals. */
export class ReportSections implements Record<ReportSection, ReportLine[]> {
  @Shown.list(ReportLine) met!: ReportLine[];
  @Shown.list(ReportLine) missed!: ReportLine[];
  @Shown.list(ReportLine) next_week!: ReportLine[];
  @Shown.list(ReportLine) deliverables!: ReportLine[];
  @Shown.list(ReportLine) blockers!: ReportLine[];
  @Shown.list(ReportLine) bugs_opened!: ReportLine[];
  @Shown.list(ReportLine) bugs_resolved!: ReportLine[];
}

export class ClientReport {
  @Shown.id() project_id!: string;
  @Shown.object(ProjectLink) project!: ProjectLink;
  @Shown.day() week_time_id!: Day;

  @Shown.integer({ ...NULLABLE, description: "Counted from the project's start; null before it." })
  week_number!: number | null;

  @Shown.enum(MANAGEMENT_TYPES) management_type!: ManagementType;
  @Shown.text() studio_name!: string;
  @Shown.text(NULLABLE) summary!: string | null;
  @Shown.object(ReportSections) sections!: ReportSections;
  @Shown.instant({ ...NULLABLE, description: 'Null in a preview.' }) published_at!: string | null;
  @Shown.day({ ...NULLABLE, description: "The studio's date then." }) published_date!: Day | null;
}

export class PublishedReport extends ClientReport {
  @Shown.id() id!: string;
}
