import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import {
  DATE_STYLES,
  type DateStyle,
  type Language,
  LANGUAGES,
  type LocaleChoices,
} from '../../contract/locale';
import { PAYMENT_MESSAGES } from '../../contract/payments';
import {
  MEMBER_LEVELS,
  MEMBER_STATUSES,
  type MemberLevel,
  type MemberStatus,
  SYSTEM_ROLES,
  type SystemRole,
} from '../../contract/people';
import { Person } from '../../platform/access/person';
import { Edit } from '../../platform/http/edit-of';
import {
  BooleanField,
  DayField,
  EmailField,
  EnumField,
  EnumsField,
  IdsField,
  ObjectField,
  TextField,
  UploadField,
} from '../../platform/http/fields/input-fields';
import { LIST, NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { Period } from '../employment/employment.dto';
import { Member } from './members.dto';

const requiredMessage = PAYMENT_MESSAGES.informationRequired;

export class BankDetails {
  @TextField({ max: LIMITS.name, requiredMessage, label: 'Account holder' })
  name!: string;

  @TextField({ max: LIMITS.name, requiredMessage })
  bank!: string;

  @TextField({
    max: LIMITS.accountNumber,
    requiredMessage,
    description: 'Text, so that leading zeros stay.',
  })
  account_number!: string;
}

const OWN = { ...NULLABLE, description: 'Null for anyone but the member.' };
const EMPLOYMENT = {
  ...NULLABLE,
  description: 'Null for anyone but the member, HR, execs and admins.',
};

const BROWSERS = { ...NULLABLE, description: 'Null follows the browser.' };

export class MemberLocale implements LocaleChoices {
  @Output.enum(LANGUAGES, BROWSERS) language!: Language | null;
  @Output.enum(DATE_STYLES, BROWSERS) date_style!: DateStyle | null;
  @Output.text(NULLABLE) browser_locale!: string | null;
}

export class UpdateLocale {
  @EnumField(LANGUAGES, BROWSERS) language?: Language | null;
  @EnumField(DATE_STYLES, BROWSERS) date_style?: DateStyle | null;

  @TextField({
    max: 35,
    optional: true,
    description: 'A tag such as `en-US`. The app keeps it up to date.',
  })
  browser_locale?: string;
}

export class Profile extends Member {
  @Output.object(MemberLocale, OWN) locale!: MemberLocale | null;
  @Output.ids() led_team_ids!: string[];
  @Output.day(OWN) birthday!: Day | null;
  @Output.object(BankDetails, OWN) payment_information!: BankDetails | null;
  @Output.text(EMPLOYMENT) employee_code!: string | null;
  @Output.day(EMPLOYMENT) start_date!: Day | null;
  @Output.boolean(EMPLOYMENT) has_parking!: boolean | null;
  @Output.object(Period, { ...LIST, ...EMPLOYMENT }) employment!: Period[] | null;
}

export class Birthday extends Person {
  @Output.text({ description: '`MM-DD`.' }) birthday_day!: string;
}

export class UpdateMember extends Edit {
  @TextField({ max: LIMITS.name, optional: true })
  name?: string;

  @UploadField({ nullable: true })
  avatar?: string | null;

  @TextField({ max: LIMITS.phone, nullable: true })
  phone?: string | null;

  @DayField({ nullable: true })
  birthday?: Day | null;

  @ObjectField(BankDetails, { nullable: true })
  payment_information?: BankDetails | null;

  @TextField({ max: LIMITS.employeeCode, nullable: true })
  employee_code?: string | null;

  @DayField({ nullable: true })
  start_date?: Day | null;

  @BooleanField()
  has_parking?: boolean;

  @DayField({
    optional: true,
    description: 'For `has_parking`. The first of this month by default.',
  })
  effective_from?: Day;

  @DayField({ optional: true, description: 'With a deactivation. Today by default.' })
  last_day?: Day;

  @DayField({ optional: true, description: 'With a reactivation. Today by default.' })
  first_day?: Day;
  @EmailField({ optional: true }) email?: string;
  @EnumsField(SYSTEM_ROLES) permissions?: SystemRole[];
  @EnumField(MEMBER_LEVELS, { optional: true }) level?: MemberLevel;
  @EnumField(MEMBER_STATUSES, { optional: true }) status?: MemberStatus;
  @IdsField() role_ids?: string[];
  @IdsField() team_ids?: string[];
}

export class LastDay {
  @DayField({ optional: true, description: 'The last day of employment. Today by default.' })
  last_day?: Day;
}
