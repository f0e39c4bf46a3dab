import { randomBytes } from 'node:crypto';
import { SAMPLE_DOMAIN } from '../../server/contract/mail';
import type { MemberLevel, SystemRole } from '../../server/contract/people';
import { toNfc } from '../../server/contract/unicode';
import { Language } from '../../server/contract/locale';

export interface SamplePerson {
  name: string;
  /** What the printed list of sign-ins calls them. */
  signInAs?: string;
  permissions?: SystemRole[];
  level?: MemberLevel;
  language?: Language;
  roleCode?: string;
  team?: string;
  /** Days from this week's Monday. */
  birthdayIn?: number;
  /** Invited, but has not joined. */
  isPending?: boolean;
}

/** All made up. Each key is the start of the person's address. */
export const SAMPLE_PEOPLE = {
  admin: {
    name: 'An Nguyễn',
    signInAs: 'Admin',
    permissions: ['Member', 'Admin'],
    level: 'Manager',
    roleCode: 'CEO',
    team: 'Management',
  },
  lead: {
    name: 'Bình Trần',
    signInAs: 'Project lead',
    level: 'Lead',
    roleCode: 'PM',
    team: 'Product',
  },
  member: { name: 'Chi Lê', signInAs: 'Member', roleCode: 'BACKEND_ENGINEER', team: 'Developer' },
  frontend: {
    name: 'Dũng Phạm',
    signInAs: 'In Vietnamese',
    language: 'vi',
    roleCode: 'FRONTEND_ENGINEER',
    team: 'Developer',
  },
  designer: { name: 'Elena Rossi', roleCode: 'DESIGNER', birthdayIn: 2, team: 'Designer' },
  qc: { name: 'Giang Võ', roleCode: 'QC', birthdayIn: -12, team: 'Quality Control' },
  hr: { name: 'Hạnh Đỗ', signInAs: 'HR', roleCode: 'HR', team: 'Operation HR' },
  accountant: {
    name: 'Khoa Bùi',
    signInAs: 'Accountant',
    roleCode: 'ACCOUNTANT',
    team: 'Operation HR',
  },
  growth: { name: 'Linh Hoàng', level: 'Lead', roleCode: 'GROWTH_MANAGER', team: 'Growth' },
  freelancer: {
    name: 'Marco Silva',
    signInAs: 'Freelancer',
    permissions: ['Freelancer'],
    roleCode: 'MOBILE_ENGINEER',
    team: 'Outsourcing',
  },
  client: { name: 'Nora Lindqvist', signInAs: 'Client', permissions: ['Client'] },
  newcomer: { name: 'Oanh Đặng', roleCode: 'ENGINEER', team: 'Developer', isPending: true },
  leaver: { name: 'Phúc Ngô', roleCode: 'DEVOPS_ENGINEER' },
} satisfies Record<string, SamplePerson>;

export type Who = keyof typeof SAMPLE_PEOPLE;

export const samplePeople = (): [Who, SamplePerson][] =>
  Object.entries(SAMPLE_PEOPLE) as [Who, SamplePerson][];
export const addressOf = (who: string): string => `${who}@${SAMPLE_DOMAIN}`;
export const newSamplePassword = (): string => randomBytes(6).toString('hex');

/** A blank setting counts as unset, and text is in NFC, as at sign-in. */
export const samplePasswordIn = ({ SAMPLE_PASSWORD }: NodeJS.ProcessEnv): string =>
  SAMPLE_PASSWORD?.trim() ? toNfc(SAMPLE_PASSWORD) : newSamplePassword();

export function describeSignIns(password: string): string {
  const lines = samplePeople().flatMap(([who, { signInAs }]) =>
    signInAs ? `  ${signInAs.padEnd(14)}${addressOf(who)}` : [],
  );
  return [
    `This studio holds sample data. Sign in with the password ${password} as:`,
    ...lines,
  ].join('\n');
}
