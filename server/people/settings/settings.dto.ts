import { IntersectionType } from '@nestjs/swagger';
import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { type Language, LANGUAGES } from '../../contract/locale';
import {
  BooleanField,
  DayField,
  EnumField,
  LinkField,
  NumberField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { StudioTerms, UpdateTerms } from './terms.dto';

/** The settings that have no dates. */
export class GeneralSettings {
  @Output.text() name!: string;
  @Output.text() time_zone!: string;

  @Output.enum(LANGUAGES, {
    description: 'For Discord, and for mail to those who have not joined.',
  })
  language!: Language;

  @Output.integer() good_week_percent!: number;
  @Output.text({ ...NULLABLE, description: 'Null for Clients.' }) org_chart_url!: string | null;

  @Output.text({ ...NULLABLE, description: 'Null for Clients.' })
  role_definitions_url!: string | null;

  @Output.text(NULLABLE) feedback_url!: string | null;
  @Output.boolean() maintenance!: boolean;

  @Output.integer({
    ...NULLABLE,
    description:
      'The year from which an upgraded studio gets the new leave defaults, until HR has answered.',
  })
  leave_defaults_from!: number | null;
}

export class Settings extends IntersectionType(GeneralSettings, StudioTerms) {}

export class StudioSettings extends Settings {
  @Output.boolean({ description: 'Whether the server has an `SMTP_URL`.' }) mail_enabled!: boolean;

  @Output.boolean({
    description: 'The studio was restored, and sends nothing until an admin resumes.',
  })
  sending_paused!: boolean;
}

export class SettingsQuery {
  @DayField({ optional: true, description: 'Today by default.' })
  date?: Day;
}

export class UpdateSettings extends UpdateTerms {
  @TextField({ max: LIMITS.name, optional: true })
  name?: string;

  @TextField({ max: 100, optional: true })
  time_zone?: string;

  @EnumField(LANGUAGES, { optional: true })
  language?: Language;

  @NumberField({ min: 50, max: 100, optional: true, label: 'A good week' })
  good_week_percent?: number;

  @LinkField({ nullable: true, label: 'The link' })
  org_chart_url?: string | null;

  @LinkField({ nullable: true, label: 'The link' })
  role_definitions_url?: string | null;

  @LinkField({ nullable: true, label: 'The link' })
  feedback_url?: string | null;

  @BooleanField({ description: 'While it is on, everyone but admins gets 503.' })
  maintenance?: boolean;

  @NumberField({
    min: 1900,
    max: 2201,
    nullable: true,
    description: 'Null puts the question away.',
  })
  leave_defaults_from?: number | null;
}
