import { LIMITS } from './limits';
import { defineMessages, type Message } from './messages';
import { foldText } from './text';

export const MEMBER_TYPES = ['Member', 'Freelancer', 'Client'] as const;
export type MemberType = (typeof MEMBER_TYPES)[number];

export const SYSTEM_ROLES = [...MEMBER_TYPES, 'Admin'] as const;
export type SystemRole = (typeof SYSTEM_ROLES)[number];

export const SYSTEM_ROLE_LABELS: Record<SystemRole, Message> = defineMessages('systemRole', {
  Member: 'Member',
  Freelancer: 'Freelancer',
  Client: 'Client',
  Admin: 'Admin',
});

export const MEMBER_STATUSES = ['Active', 'Inactive'] as const;
export type MemberStatus = (typeof MEMBER_STATUSES)[number];

export const MEMBER_LEVELS = ['Personal', 'Lead', 'Manager'] as const;
export type MemberLevel = (typeof MEMBER_LEVELS)[number];

export const MEMBER_LEVEL_LABELS: Record<MemberLevel, Message> = defineMessages('memberLevel', {
  Personal: 'Personal',
  Lead: 'Lead',
  Manager: 'Manager',
});

export const TRIBE_TIERS = ['40TIER_1', '30TIER_2', '20TIER_3', '10OTHER'] as const;
export type TribeTier = (typeof TRIBE_TIERS)[number];

export const TRIBE_TIER_LABELS: Record<TribeTier, Message> = defineMessages('tribeTier', {
  '40TIER_1': 'Tier 1',
  '30TIER_2': 'Tier 2',
  '20TIER_3': 'Tier 3',
  '10OTHER': 'Other',
});

export const ALL_TRIBES_SLUG = 'all-projects';
export const STUDIO_MESSAGES = defineMessages('studio', {
  maintenance: 'Weekline is under maintenance',
});

export const SESSION_DAYS = 30;
export const INVITATION_DAYS = 7;
export const RESET_HOURS = 2;

export const SET_UP_LINK_STATES = ['OPEN', 'EXPIRED', 'DONE'] as const;
export type SetUpLinkState = (typeof SET_UP_LINK_STATES)[number];

export const SET_UP_ERRORS = defineMessages('setUp', {
  linkExpired:
    'This set-up link has expired or is not whole. Restart Weekline, which prints a new one.',
  alreadyDone: 'The studio is already set up. Sign in, or ask its admin for an invitation.',
});

/** What permission rules know of a person. The server's actor and the client's `me` both fit. */
export interface Viewer {
  id: string;
  permissions: readonly SystemRole[];
  level: MemberLevel;
  roles: readonly { code: string }[];
}

export type ViewerRule = (viewer: Viewer) => boolean;
type TypeRule = (viewer: Pick<Viewer, 'permissions'>) => boolean;

export const anyoneSignedIn: ViewerRule = () => true;
export const isStaff: TypeRule = (viewer) => viewer.permissions.includes('Member');
export const isClient: TypeRule = (viewer) => viewer.permissions.includes('Client');
export const isAdmin: TypeRule = (viewer) => viewer.permissions.includes('Admin');

/** Job roles give powers to staff only: a freelance "HR" decides nothing. */
function holdsJobRole(viewer: Viewer, codes: readonly string[]): boolean {
  return isStaff(viewer) && viewer.roles.some((role) => codes.includes(role.code));
}

export const EXEC_CODES = ['CEO', 'COO'];
export const TIME_DECIDER_CODES = [...EXEC_CODES, 'HR'];
export const PAYMENT_DECIDER_CODES = [...TIME_DECIDER_CODES, 'ACCOUNTANT'];

export const FINANCE_CODES = [...EXEC_CODES, 'ACCOUNTANT'];

/** These codes grant permissions, so their roles cannot be deleted or given another code. */
export const hasFixedCode = ({ code }: { code: string }): boolean =>
  PAYMENT_DECIDER_CODES.includes(code);

export const isExec: ViewerRule = (viewer) => holdsJobRole(viewer, EXEC_CODES);
export const decidesTime: ViewerRule = (viewer) => holdsJobRole(viewer, TIME_DECIDER_CODES);
export const decidesPayments: ViewerRule = (viewer) => holdsJobRole(viewer, PAYMENT_DECIDER_CODES);
/** Cost rates, costs and margins. Being an admin is not enough. */
export const seesCosts: ViewerRule = (viewer) => holdsJobRole(viewer, FINANCE_CODES);
export const editsTeams = (member: Viewer & { led_team_ids: readonly string[] }): boolean =>
  isAdmin(member) || (isStaff(member) && member.led_team_ids.length > 0);
export const keepsEmployment: ViewerRule = (viewer) => decidesTime(viewer) || isAdmin(viewer);

/** Staff and freelancers. */
export const worksHere: ViewerRule = (viewer) => !isClient(viewer);

export function permissionsOf(type: MemberType, admin: boolean): SystemRole[] {
  return admin ? [type, 'Admin'] : [type];
}

export function memberTypeOf(permissions: readonly SystemRole[]): MemberType | undefined {
  return permissions.find((role) => role !== 'Admin');
}

/** "Sản phẩm mới" gives san-pham-moi. */
export const suggestSlug = (name: string): string =>
  (
    foldText(name)
      .slice(0, LIMITS.code)
      .match(/[a-z0-9]+/g) ?? []
  ).join('-');

export const suggestRoleCode = (name: string): string =>
  suggestSlug(name).replaceAll('-', '_').toUpperCase();

export const readsTimeDashboard: ViewerRule = decidesPayments;
