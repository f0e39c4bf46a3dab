/** What the API's document and the client need to know of a kind. Its `@Kind` provider has the rest. */
interface KindFacts {
  noun: string;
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
  /** The noun for what goes into the trash with it. */
  holds?: string;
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
  member: { noun: 'member', events: MEMBER_EVENTS, notified: 'member', search: true },
  role: { noun: 'job role', events: EDITS, notified: 'role' },
  team: { noun: 'team', events: EDITS },
  tribe: { noun: 'tribe', events: EDITS },
  settings: { noun: 'studio', events: ['set_up', 'updated', 'sending_resumed'], eventPrefix: 'studio' },
  project: { noun: 'project', events: [...RESTORES, 'discord_stopped'], notified: 'project', comments: 'PROJECT', search: true, trash: true },
  goal: { noun: 'goal', events: RESTORES, notified: 'goal', comments: 'GOAL', search: true, trash: true, holds: 'task', drawer: 'goal' },
  task: { noun: 'task', events: [...RESTORES, 'moved', 'converted'], notified: 'task', comments: 'TASK', search: true, trash: true, holds: 'sub-task', drawer: 'task' },
  bug: { noun: 'bug', events: [...RESTORES, 'converted'], notified: 'issue', comments: 'ISSUE', search: true, trash: true, drawer: 'bug', tab: 'bugs' },
  feature: { noun: 'feature', events: RESTORES, trash: true, tab: 'bugs' },
  blocker: { noun: 'blocker', events: RESTORES, notified: 'blocker', search: true, trash: true, holds: 'step', drawer: 'blocker', tab: 'blockers' },
  step: { noun: 'step', events: RESTORES, trash: true, tab: 'blockers' },
  milestone: { noun: 'milestone', events: RESTORES, trash: true, tab: 'information' },
  deliverable: { noun: 'deliverable', events: ['submitted', 'shared', 'unshared', 'accepted', 'changes_requested'], notified: 'deliverable', drawer: 'deliverable', tab: 'deliverables' },
  release: { noun: 'release', events: [...RESTORES, 'confirmed', 'sent_back'], notified: 'release', trash: true, holds: 'item', tab: 'releases' },
  'release-item': { noun: 'release item', events: RESTORES, notified: 'release_item', trash: true, drawer: 'release', tab: 'releases' },
  document: { noun: 'document', events: [...RESTORES, 'reverted'], search: true, trash: true, drawer: 'document', tab: 'documents' },
  process: { noun: 'process', events: [...EDITS, 'ran'], notified: 'process' },
  kpi: { noun: 'KPI', events: [...EDITS, 'logged', 'log_corrected', 'log_deleted'], notified: 'kpi' },
  'management-goal': { noun: 'management goal', events: [...EDITS, 'logged', 'log_edited', 'log_deleted'], notified: 'management_goal' },
  comment: { noun: 'comment', events: EDITS, search: true },
  'time-request': { noun: 'time request', events: [...EDITS, 'decided'], notified: 'time_request' },
  holiday: { noun: 'holiday', events: EDITS },
  allowance: { noun: 'allowance', events: ['adjusted'], notified: 'time_request' },
  'locked-month': { noun: 'payroll month', events: ['locked', 'unlocked'], eventPrefix: 'month' },
  'payment-request': { noun: 'payment request', events: [...EDITS, 'decided', 'reopened', 'paid'], notified: 'payment_request' },
  plan: { noun: 'resource plan', events: ['allocated', 'copied', 'budgeted', 'extended', 'shortened'] },
  week: { noun: 'week', events: ['closed'] },
  'client-report': { noun: 'client report', events: ['published'], notified: 'client_report' },
  feedback: { noun: 'weekly feedback', events: ['given'] },
  points: { noun: 'points', events: ['adjusted', 'confirmed', 'declined', 'taken_back'], notified: 'points' },
  bonus: { noun: 'bonus', events: ['proposed', 'adjusted', 'approved'], notified: 'bonus' },
  import: { noun: 'import', events: ['imported'], eventPrefix: 'sheet' },
  export: { noun: 'export', events: ['exported'], eventPrefix: 'sheet' },
} as const satisfies Record<string, KindFacts>;

type Kinds = typeof KINDS;
export type KindName = keyof Kinds;
export const KIND_NAMES = Object.keys(KINDS) as KindName[];

export const factsOf = (kind: KindName): KindFacts => KINDS[kind];
export const nounOf = (kind: KindName): string => KINDS[kind].noun;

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

/** A reminder is about a task or a bug, and is not logged. */
export type EventType = EventTypeOf<KindName> | 'work.reminded';

export function eventTypeOf<Kind extends KindName>(kind: Kind, event: string): EventTypeOf<Kind> {
  return `${factsOf(kind).eventPrefix ?? kind.replace('-', '_')}.${event}` as EventTypeOf<Kind>;
}

export const EVENT_TYPES: EventType[] = [
  ...KIND_NAMES.flatMap((kind) => factsOf(kind).events.map((event) => eventTypeOf(kind, event))),
  'work.reminded',
];
