import { LIMITS } from '../../contract/limits';
import { Edit } from '../../platform/http/edit-of';
import {
  BooleanField,
  LinkField,
  NumberField,
  NumbersField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { LIST, NULLABLE, Shown } from '../../platform/http/fields/shown';

export class Settings {
  @Shown.text() name!: string;
  @Shown.text() time_zone!: string;
  @Shown.integer({ ...LIST, description: '1 for Monday to 7 for Sunday.' }) work_days!: number[];
  @Shown.number() work_hours!: number;
  @Shown.number() day_off_per_year!: number;
  @Shown.number() day_off_per_month!: number;
  @Shown.number() wfh_per_week!: number;
  @Shown.number() time_off_per_week!: number;
  @Shown.integer() backdate_days!: number;
  @Shown.integer() holiday_ot_rate!: number;
  @Shown.integer() parking_fee!: number;
  @Shown.number() credit_hours!: number;
  @Shown.integer() good_week_percent!: number;
  @Shown.text({ ...NULLABLE, description: 'Null for Clients.' }) org_chart_url!: string | null;
  @Shown.text({ ...NULLABLE, description: 'Null for Clients.' }) role_definitions_url!:
    string | null;
  @Shown.text(NULLABLE) feedback_url!: string | null;
  @Shown.boolean() maintenance!: boolean;
}

export class StudioSettings extends Settings {
  @Shown.boolean({ description: 'Whether the server has an `SMTP_URL`.' }) mail_enabled!: boolean;
  @Shown.boolean({
    description: 'The studio was restored, and sends nothing until an admin resumes.',
  })
  sending_paused!: boolean;
}

const halves = (max: number, label: string): PropertyDecorator =>
  NumberField({ min: 0, max, step: 0.5, decimals: 1, optional: true, label });

export class UpdateSettings extends Edit {
  @TextField({ max: LIMITS.name, optional: true })
  name?: string;

  @TextField({ max: 100, optional: true })
  time_zone?: string;

  @NumbersField({ min: 1, max: 7 })
  work_days?: number[];

  @NumberField({ min: 1, max: 24, step: 0.5, decimals: 1, optional: true, label: 'Hours in a day' })
  work_hours?: number;

  @halves(366, 'Days off a year')
  day_off_per_year?: number;

  @halves(31, 'Days off a month')
  day_off_per_month?: number;

  @halves(7, 'WFH days a week')
  wfh_per_week?: number;

  @halves(63, 'Time-off hours a week')
  time_off_per_week?: number;

  @NumberField({ min: 0, max: 366, optional: true, label: 'Days back' })
  backdate_days?: number;

  @NumberField({ min: 2, max: 3, optional: true, label: 'Holiday overtime rate' })
  holiday_ot_rate?: number;

  @NumberField({ min: 0, max: 10_000_000, optional: true })
  parking_fee?: number;

  @NumberField({
    min: 0.5,
    max: 168,
    step: 0.5,
    decimals: 1,
    optional: true,
    label: 'Hours in a credit',
  })
  credit_hours?: number;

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
}
