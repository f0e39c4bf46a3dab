export const MEMBER_TYPES = ['Member', 'Freelancer', 'Client'] as const;
export type MemberType = (typeof MEMBER_TYPES)[number];

export const SYSTEM_ROLES = [...MEMBER_TYPES, 'Admin'] as const;
export type SystemRole = (typeof SYSTEM_ROLES)[number];

export const MEMBER_STATUSES = ['Active', 'Inactive'] as const;
export type MemberStatus = (typeof MEMBER_STATUSES)[number];

export const MEMBER_LEVELS = ['Personal', 'Lead', 'Manager'] as const;
export type MemberLevel = (typeof MEMBER_LEVELS)[number];

export const TRIBE_TIERS = ['40TIER_1', '30TIER_2', '20TIER_3', '10OTHER'] as const;
export type TribeTier = (typeof TRIBE_TIERS)[number];

export const TRIBE_TIER_LABELS: Record<TribeTier, string> = {
  '40TIER_1': 'Tier 1',
  '30TIER_2': 'Tier 2',
  '20TIER_3': 'Tier 3',
  '10OTHER': 'Other',
};

export const ALL_TRIBES_SLUG = 'all-projects';
export const SESSION_DAYS = 30;
export const INVITATION_DAYS = 7;

/** What permission rules know of a person. The server's actor and the client's `me` both fit. */
export interface Viewer {
  id: string;
  permissions: readonly SystemRole[];
  level: MemberLevel;
  roles: readonly { code: string }[];
}

export type ViewerRule = (viewer: Viewer) => boolean;

export const anyoneSignedIn: ViewerRule = () => true;
export const isStaff: ViewerRule = (viewer) => viewer.permissions.includes('Member');
export const isClient: ViewerRule = (viewer) => viewer.permissions.includes('Client');
export const isAdmin: ViewerRule = (viewer) => viewer.permissions.includes('Admin');

/** Job roles give powers to staff only: a freelance "HR" decides nothing. */
function holdsJobRole(viewer: Viewer, codes: readonly string[]): boolean {
  return isStaff(viewer) && viewer.roles.some((role) => codes.includes(role.code));
}

export const isExec: ViewerRule = (viewer) => holdsJobRole(viewer, ['CEO', 'COO']);
export const decidesTime: ViewerRule = (viewer) => isExec(viewer) || holdsJobRole(viewer, ['HR']);
export const decidesPayments: ViewerRule = (viewer) =>
  decidesTime(viewer) || holdsJobRole(viewer, ['ACCOUNTANT']);

export function permissionsOf(type: MemberType, admin: boolean): SystemRole[] {
  return admin ? [type, 'Admin'] : [type];
}

export function memberTypeOf(permissions: readonly SystemRole[]): MemberType | undefined {
  return permissions.find((role) => role !== 'Admin');
}
