import {
  LeaveRule,
  LEAVE_SOURCE_LABELS,
  LEAVE_PAYER_LABELS,
  LEAVE_TYPES,
  ruleNameOf,
} from '../../contract/leave-types';
import { nameOfLanguage } from '../../contract/locale';
import { asMoney, asWeekday, defineMessages, msg, type Words } from '../../contract/messages';
import { anyoneSignedIn } from '../../contract/people';
import { Kind, type RecordKind } from '../../records/registry/kind';

function ruleInWords({ draws_on, paid_by, limit }: LeaveRule): Words {
  const [source, payer] = [LEAVE_SOURCE_LABELS[draws_on], LEAVE_PAYER_LABELS[paid_by]];
  return limit === null
    ? msg('{source} · paid by: {payer}', { source, payer })
    : msg('{source}: {limit} · paid by: {payer}', { source, limit, payer });
}

@Kind('settings')
export class SettingsKind implements RecordKind {
  readonly visibleTo = anyoneSignedIn;
  readonly log = {
    lines: defineMessages('log', {
      'studio.set_up': '{actor} set up the studio as {record}',
      'studio.updated': '{actor} changed the settings of {record}',
      'studio.sending_resumed': '{actor} resumed mail and Discord posts in {record}',
    }),
    labels: defineMessages('logField', {
      time_zone: 'Time zone',
      language: 'Language',
      good_week_percent: 'Good week percent',
      org_chart_url: 'Organisation chart',
      role_definitions_url: 'Role definitions',
      feedback_url: 'Feedback',
      maintenance: 'Maintenance',
      leave_defaults_from: 'Leave defaults from',
      effective_from: 'Effective from',
      mail_enabled: 'Mail enabled',
      sending_paused: 'Sending paused',
      discarded_mails: 'Discarded mails',
      discarded_posts: 'Discarded posts',
      work_days: 'Work days',
      work_hours: 'Work hours',
      day_off_per_year: 'Day off per year',
      prorates_leave: 'Prorates leave',
      seniority_days: 'Seniority days',
      seniority_years: 'Seniority years',
      carry_over_days: 'Carry over days',
      carry_over_until: 'Carry over until',
      day_off_per_month: 'Day off per month',
      personal_leave: 'Personal leave',
      paid_leave: 'Paid leave',
      sick_leave: 'Sick leave',
      maternity_leave: 'Maternity leave',
      paternity_leave: 'Paternity leave',
      marriage_leave: 'Marriage leave',
      bereavement_leave: 'Bereavement leave',
      unpaid_leave: 'Unpaid leave',
      wfh_per_week: 'WFH per week',
      time_off_per_week: 'Time off per week',
      backdate_days: 'Backdate days',
      holiday_ot_rate: 'Holiday overtime rate',
      ot_limit_per_day: 'Ot limit per day',
      ot_limit_per_month: 'Ot limit per month',
      ot_limit_per_year: 'Ot limit per year',
      parking_fee: 'Parking fee',
      credit_hours: 'Credit hours',
    }),
    formats: {
      language: nameOfLanguage,
      work_days: asWeekday,
      parking_fee: asMoney,
      ...Object.fromEntries(LEAVE_TYPES.map((type) => [ruleNameOf(type), ruleInWords])),
    },
  };
}
