import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { MANAGEMENT_TYPES, type ManagementType } from '../../contract/projects';
import type { ReportSection } from '../../contract/week-reviews';
import { IdField, TextField, WeekField } from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';
import { ProjectLink } from '../../work/projects/project-views.dto';
import { WeekOfProject } from '../weeks/weeks.dto';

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
  @Output.text() name!: string;
  @Output.text() note!: string;
}

/** In a project managed by tasks, tasks stand in for goals. */
export class ReportSections implements Record<ReportSection, ReportLine[]> {
  @Output.list(ReportLine) met!: ReportLine[];
  @Output.list(ReportLine) missed!: ReportLine[];
  @Output.list(ReportLine) next_week!: ReportLine[];
  @Output.list(ReportLine) deliverables!: ReportLine[];
  @Output.list(ReportLine) blockers!: ReportLine[];
  @Output.list(ReportLine) bugs_opened!: ReportLine[];
  @Output.list(ReportLine) bugs_resolved!: ReportLine[];
}

export class ClientReport {
  @Output.id() project_id!: string;
  @Output.object(ProjectLink) project!: ProjectLink;
  @Output.day() week_time_id!: Day;

  @Output.integer({ ...NULLABLE, description: "Counted from the project's start; null before it." })
  week_number!: number | null;

  @Output.enum(MANAGEMENT_TYPES) management_type!: ManagementType;
  @Output.text() studio_name!: string;
  @Output.text(NULLABLE) summary!: string | null;
  @Output.object(ReportSections) sections!: ReportSections;
  @Output.instant({ ...NULLABLE, description: 'Null in a preview.' }) published_at!: string | null;
  @Output.day({ ...NULLABLE, description: "The studio's date then." }) published_date!: Day | null;
}

export class PublishedReport extends ClientReport {
  @Output.id() id!: string;
}
