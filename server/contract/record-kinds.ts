import { msg, type Phrase } from './messages';

/** What the API's document and the client need to know of a kind. Its `@Kind` provider has the rest. */
interface KindFacts {
  noun: Phrase;
  /** What can happen to it. An event's type is the kind, a dot and one of these: `release_item.created`. */
  events: readonly string[];
  /** Stands for the kind in its events' types. */
  eventPrefix?: string;
  /** Its `entity_type` in notifications. */
  notified?: string;
  /** Its `entity_type` in comments. */
  comments?: string;
  search?: true;
  trash?: true;
  /** Counts what goes into the trash with it. */
  holds?: (count: number) => Phrase;
  /** It opens in a drawer, at `{page}/{drawer}/{id}`. */
  drawer?: string;
  /** The project tab that lists it, unless that is the first. */
  tab?: string;
}

const EDITS = ['created', 'updated', 'deleted'] as const;
const RESTORES = [...EDITS, 'restored'] as const;

// prettier-ignore
const MEMBER_EVENTS = [
  'invited', 'reinvited', 'joined', 'updated', 'access_changed', 'deactivated', 'reactivated', 'offboarded',
  'employment_changed', 'signed_in', 'signed_out', 'sessions_ended', 'password_changed', 'reset_requested',
  'reset_link_made', 'password_reset', 'api_token_created', 'api_token_revoked', 'feed_created', 'feed_renewed', 'feed_revoked',
] as const;

/** The one list of kinds. Each needs a `@Kind` provider, or the server does not start. */
// prettier-ignore
const KINDS = {
  member: { noun: msg('member'), events: MEMBER_EVENTS, notified: 'member', search: true },
  role: { noun: msg('job role'), events: EDITS, notified: 'role' },
  team: { noun: msg('team'), events: EDITS },
  tribe: { noun: msg('tribe'), events: EDITS },
  settings: { noun: msg('studio'), events: ['set_up', 'updated', 'sending_resumed'], eventPrefix: 'studio' },
  project: { noun: msg('project'), events: [...RESTORES, 'discord_stopped'], notified: 'project', comments: 'PROJECT', search: true, trash: true },
  goal: { noun: msg('goal'), events: RESTORES, notified: 'goal', comments: 'GOAL', search: true, trash: true, holds: (count) => msg('{count, plural, one {# task} other {# tasks}}', { count }), drawer: 'goal' },
  task: { noun: msg('task'), events: [...RESTORES, 'moved', 'changed_project', 'converted'], notified: 'task', comments: 'TASK', search: true, trash: true, holds: (count) => msg('{count, plural, one {# sub-task} other {# sub-tasks}}', { count }), drawer: 'task' },
  bug: { noun: msg('bug'), events: [...RESTORES, 'changed_project', 'converted'], notified: 'issue', comments: 'ISSUE', search: true, trash: true, drawer: 'bug', tab: 'bugs' },
  tag: { noun: msg('tag'), events: EDITS },
  relation: { noun: msg('relation'), events: ['created', 'deleted'] },
  feature: { noun: msg('feature'), events: RESTORES, trash: true, tab: 'bugs' },
  blocker: { noun: msg('blocker'), events: RESTORES, notified: 'blocker', search: true, trash: true, holds: (count) => msg('{count, plural, one {# step} other {# steps}}', { count }), drawer: 'blocker', tab: 'blockers' },
  step: { noun: msg('step'), events: RESTORES, trash: true, tab: 'blockers' },
  milestone: { noun: msg('milestone'), events: RESTORES, trash: true, tab: 'information' },
  deliverable: { noun: msg('deliverable'), events: ['submitted', 'shared', 'unshared', 'accepted', 'changes_requested'], notified: 'deliverable', drawer: 'deliverable', tab: 'deliverables' },
  release: { noun: msg('release'), events: [...RESTORES, 'confirmed', 'sent_back'], notified: 'release', trash: true, holds: (count) => msg('{count, plural, one {# item} other {# items}}', { count }), tab: 'releases' },
  'release-item': { noun: msg('release item'), events: RESTORES, notified: 'release_item', trash: true, drawer: 'release', tab: 'releases' },
  document: { noun: msg('document'), events: [...RESTORES, 'reverted'], notified: 'document', search: true, trash: true, drawer: 'document', tab: 'documents' },
  process: { noun: msg('process'), events: [...EDITS, 'ran'], notified: 'process' },
  kpi: { noun: msg('KPI'), events: [...EDITS, 'logged', 'log_corrected', 'log_deleted'], notified: 'kpi' },
  'management-goal': { noun: msg('management goal'), events: [...EDITS, 'logged', 'log_edited', 'log_deleted'], notified: 'management_goal' },
  comment: { noun: msg('comment'), events: EDITS, search: true },
  'time-request': { noun: msg('time request'), events: [...EDITS, 'decided'], notified: 'time_request' },
  holiday: { noun: msg('holiday'), events: EDITS },
  allowance: { noun: msg('allowance'), events: ['adjusted'], notified: 'time_request' },
  'locked-month': { noun: msg('payroll month'), events: ['locked', 'unlocked'], eventPrefix: 'month' },
  'payment-request': { noun: msg('payment request'), events: [...EDITS, 'decided', 'reopened', 'paid'], notified: 'payment_request' },
  plan: { noun: msg('resource plan'), events: ['allocated', 'copied', 'imported', 'booked', 'budgeted', 'credits_changed', 'extended', 'shortened'] },
  timesheet: { noun: msg('timesheet'), events: ['submitted', 'withdrawn', 'approved', 'sent_back', 'reopened'], notified: 'timesheet' },
  'time-entry': { noun: msg('time entry'), events: EDITS },
  'cost-rate': { noun: msg('cost rate'), events: EDITS },
  billing: { noun: msg('billing terms'), events: ['set', 'deleted'] },
  statement: { noun: msg('statement'), events: [...EDITS, 'sent', 'paid', 'unpaid', 'voided'], notified: 'statement' },
  week: { noun: msg('week'), events: ['closed'] },
  'client-report': { noun: msg('client report'), events: ['published'], notified: 'client_report' },
  feedback: { noun: msg('weekly feedback'), events: ['given'] },
  points: { noun: msg('points'), events: ['adjusted', 'confirmed', 'declined', 'taken_back'], notified: 'points' },
  bonus: { noun: msg('bonus'), events: ['proposed', 'adjusted', 'approved'], notified: 'bonus' },
  import: { noun: msg('import'), events: ['imported'], eventPrefix: 'sheet' },
  export: { noun: msg('export'), events: ['exported'], eventPrefix: 'sheet' },
} as const satisfies Record<string, KindFacts>;

type Kinds = typeof KINDS;
export type KindName = keyof Kinds;
export const KIND_NAMES = Object.keys(KINDS) as KindName[];

export const factsOf = (kind: KindName): KindFacts => KINDS[kind];
export const nounOf = (kind: KindName): Phrase => KINDS[kind].noun;

type KindWith<Fact> = {
  [Kind in KindName]: Fact extends keyof Kinds[Kind] ? Kind : never;
}[KindName];
type ValueOf<Fact extends string> = Extract<Kinds[KindName], Record<Fact, unknown>>[Fact];

export const kindsWith = <Fact extends keyof KindFacts>(fact: Fact): KindWith<Fact>[] =>
  KIND_NAMES.filter((kind): kind is KindWith<Fact> => fact in KINDS[kind]);

const valuesOf = <Fact extends 'notified' | 'comments'>(fact: Fact): ValueOf<Fact>[] =>
  [...new Set(kindsWith(fact).map((kind) => factsOf(kind)[fact]))] as ValueOf<Fact>[];

export type SearchKind = KindWith<'search'>;
export const SEARCH_KINDS = kindsWith('search');

export type TrashKind = KindWith<'trash'>;
export const TRASH_KINDS = kindsWith('trash');

export type DrawerKind = KindWith<'drawer'>;
export const DRAWER_KINDS = kindsWith('drawer');
/** How a path spells the kind. */
export const segmentOf = (kind: DrawerKind): string => KINDS[kind].drawer;
export const isDrawerKind = (kind: string): kind is DrawerKind =>
  DRAWER_KINDS.some((each) => each === kind);

export type CommentEntityType = ValueOf<'comments'>;
export const COMMENT_ENTITY_TYPES = valuesOf('comments');

export type NotificationEntityType = ValueOf<'notified'>;
export const NOTIFICATION_ENTITY_TYPES = valuesOf('notified');

type EventPrefix<Kind extends KindName> = Kinds[Kind] extends {
  eventPrefix: infer Prefix extends string;
}
  ? Prefix
  : Kind extends `${infer First}-${infer Second}`
    ? `${First}_${Second}`
    : Kind;

export type EventTypeOf<Kind extends KindName> = {
  [Each in Kind]: `${EventPrefix<Each>}.${Kinds[Each]['events'][number]}`;
}[Kind];

/** These only notify, and are not logged. */
const UNLOGGED_EVENTS = ['work.reminded', 'work.unblocked', 'hours.reminded'] as const;

export type EventType = EventTypeOf<KindName> | (typeof UNLOGGED_EVENTS)[number];

export function eventTypeOf<Kind extends KindName>(kind: Kind, event: string): EventTypeOf<Kind> {
  return `${factsOf(kind).eventPrefix ?? kind.replace('-', '_')}.${event}` as EventTypeOf<Kind>;
}

export const EVENT_TYPES: EventType[] = [
  ...KIND_NAMES.flatMap((kind) => factsOf(kind).events.map((event) => eventTypeOf(kind, event))),
  ...UNLOGGED_EVENTS,
];
