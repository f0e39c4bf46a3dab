import { defineMessages, type Message } from './messages';

export const LEAVE_TYPES = [
  'Personal',
  'Sick',
  'Paid',
  'Unpaid',
  'Maternity',
  'Paternity',
  'Marriage',
  'Bereavement',
] as const;
export type LeaveType = (typeof LEAVE_TYPES)[number];

/** These are asked for as one range, and a decision on any day of it settles all. */
export const isParentalLeave = (type: LeaveType | null | undefined): boolean =>
  type === 'Maternity' || type === 'Paternity';

export const LEAVE_SOURCES = ['ANNUAL_LEAVE', 'YEARLY_LIMIT', 'EVENT_LIMIT', 'NOTHING'] as const;
export type LeaveSource = (typeof LEAVE_SOURCES)[number];

export const LEAVE_SOURCE_LABELS: Record<LeaveSource, Message> = defineMessages('leaveSource', {
  ANNUAL_LEAVE: 'Annual leave',
  YEARLY_LIMIT: 'Its own days a year',
  EVENT_LIMIT: 'Its own days an event',
  NOTHING: 'Nothing',
});

export const hasOwnLimit = (source: LeaveSource): boolean =>
  source === 'YEARLY_LIMIT' || source === 'EVENT_LIMIT';

export const LEAVE_PAYERS = ['COMPANY', 'INSURANCE', 'NOBODY'] as const;
export type LeavePayer = (typeof LEAVE_PAYERS)[number];

export const LEAVE_PAYER_LABELS: Record<LeavePayer, Message> = defineMessages('leavePayer', {
  COMPANY: 'The company',
  INSURANCE: 'Social insurance',
  NOBODY: 'Nobody',
});

/** Days beyond what a type draws on are allowed, and unpaid. */
export interface LeaveRule {
  draws_on: LeaveSource;
  paid_by: LeavePayer;
  /** In days. Null unless it draws on a limit of its own. */
  limit: number | null;
}

/** Each type's rule is a setting of its own, such as `sick_leave`. */
export type LeaveRuleName = `${Lowercase<LeaveType>}_leave`;
export const ruleNameOf = (type: LeaveType): LeaveRuleName =>
  `${type.toLowerCase() as Lowercase<LeaveType>}_leave`;

const RULE_ERRORS = defineMessages('leaveRule', {
  unpaidWithQuota: 'Leave that nobody pays draws on nothing',
  insuredAnnualLeave: 'The company pays annual leave',
  limitRequired: 'Its limit is required',
  limitNotAllowed: 'Only leave with days of its own has a limit',
});

export function problemOfLeaveRule({ draws_on, paid_by, limit }: LeaveRule): Message | undefined {
  if (paid_by === 'NOBODY' && draws_on !== 'NOTHING') return RULE_ERRORS.unpaidWithQuota;
  if (paid_by === 'INSURANCE' && draws_on === 'ANNUAL_LEAVE') return RULE_ERRORS.insuredAnnualLeave;
  if (hasOwnLimit(draws_on)) return limit === null ? RULE_ERRORS.limitRequired : undefined;
  return limit === null ? undefined : RULE_ERRORS.limitNotAllowed;
}
