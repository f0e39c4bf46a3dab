import type { Day } from '../../contract/dates';
import { CREDIT_SOURCES, type CreditSource } from '../../contract/planning';
import { EnumField, WeekField } from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { ProjectLink } from '../../work/projects/project-views.dto';

export class SetCreditRule {
  @EnumField(CREDIT_SOURCES) used_by!: CreditSource;

  @WeekField({
    optional: true,
    description:
      'By default this week, or the start if no earlier week has used a credit. Later rules are dropped.',
  })
  effective_from?: Day;
}

export class CreditRule {
  @WeekField() effective_from!: Day;
  @EnumField(CREDIT_SOURCES) used_by!: CreditSource;
}

export class CreditPreview {
  @Output.number({ description: 'The credits used.' }) before!: number;
  @Output.number() after!: number;
}

export class CreditOutlook {
  @Output.number({ description: 'What the firm plan will use, beyond what is used.' })
  planned!: number;
  @Output.number({ description: 'Used and planned together.' }) needed!: number;
  @Output.number({ description: 'What tentative bookings would add.' }) tentative!: number;
  @Output.number({ description: 'By how much used and planned exceed the total, or 0.' })
  short!: number;
  @Output.day({ ...NULLABLE, description: 'The first planned week that the credits do not cover.' })
  runs_out_week!: Day | null;
}

class CreditBalance {
  @Output.number(NULLABLE) total!: number | null;
  @Output.number() used!: number;
  @Output.number(NULLABLE) left!: number | null;
}

export class SharedCredits extends CreditBalance {
  @Output.object(ProjectLink) project!: ProjectLink;
}

export class ProjectCredits extends CreditBalance {
  @Output.number({ description: 'Of the latest week that has begun and used any. 0 for Clients.' })
  weekly_hours!: number;
  @Output.number({ ...NULLABLE, description: 'Null for Clients.' }) runway_weeks!: number | null;
  @Output.object(CreditOutlook, { ...NULLABLE, description: 'Null for Clients.' })
  outlook!: CreditOutlook | null;
  @Output.list(CreditRule) rules!: CreditRule[];
}
