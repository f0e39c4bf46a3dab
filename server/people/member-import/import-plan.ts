import type { EntityManager } from 'typeorm';
import type { Day } from '../../contract/dates';
import { isAdmin, type SystemRole } from '../../contract/people';
import { excerptOf } from '../../contract/text';
import type { Actor } from '../../platform/access/actor';
import { query, sql } from '../../platform/database/sql';
import { ApiError, conflict, invalid } from '../../platform/errors/api-error';
import type { TableRow } from '../../platform/spreadsheets/table-row';
import { assertDefined, inOrderOf, isEmpty } from '../../platform/utils/collections';
import { memberChangesIn, type Revision } from '../members/member-rules';
import type { Newcomer } from '../members/members.service';
import { Profile } from '../members/profile.dto';
import { type Standing, standingAfter } from '../members/standing';
import {
  type Account,
  assertPasswordIsTrusted,
  assertWithinTokenLimits,
} from '../members/token-limits';
import { type Catalogue, type Entry, entryIn } from './member-cells';
import type { MemberCells } from './member-columns';
import type { ImportedRow } from './member-import.dto';
import { describeChanges, describeNewcomer } from './row-wording';

/** What an import must know of everyone who is already here. */
interface Holder {
  id: string;
  name: string;
  email: string;
  employee_code: string | null;
  birthday: Day | null;
  joined_by_token_link: boolean;
}

export interface Plan {
  newcomers: Newcomer[];
  revisions: Revision[];
  rows: ImportedRow[];
}

/** Decides row by row what an import would do, and changes nothing. */
export class ImportPlanner {
  readonly plan: Plan = { newcomers: [], revisions: [], rows: [] };
  private readonly holderByEmail: Map<string, Holder>;
  private readonly holderByCode: Map<string | undefined, Holder>;
  private readonly firstRowWith = new Map<string, number>();

  constructor(
    private readonly actor: Actor,
    private readonly catalogue: Catalogue,
    holders: Holder[],
    private readonly profiles: Map<string, Profile>,
    private readonly assertFits: (revision: Revision) => Promise<void>,
  ) {
    this.holderByEmail = new Map(holders.map((holder) => [holder.email, holder]));
    this.holderByCode = new Map(
      holders.map((holder) => [holder.employee_code?.toLowerCase(), holder]),
    );
  }

  static async loadHolders(manager: EntityManager): Promise<Holder[]> {
    return query(
      manager,
      sql`SELECT id, name, email, employee_code, birthday, joined_by_token_link FROM members`,
    );
  }

  async add({ row, cells, problem }: TableRow<keyof MemberCells>): Promise<void> {
    try {
      if (problem) throw invalid('file', problem);
      const entry = entryIn(cells, this.catalogue);
      this.assertDistinct(row, entry);
      const holder = this.holderByEmail.get(entry.email);
      const outcome = holder ? await this.revise(holder, entry) : this.invite(entry);
      this.plan.rows.push({ row, name: entry.name, email: entry.email, ...outcome });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const [name, email] = [excerptOf(cells.name ?? ''), excerptOf(cells.email ?? '')];
      this.plan.rows.push({ row, name, email, outcome: 'error', message: error.message });
    }
  }

  private assertDistinct(row: number, { email, employee_code: code }: Entry): void {
    for (const what of [`address ${email}`, ...(code ? [`code ${code}`] : [])]) {
      const first = this.firstRowWith.get(what.toLowerCase());
      if (first) throw conflict(`Row ${first} has the ${what} too`);
      this.firstRowWith.set(what.toLowerCase(), row);
    }
    const holder = code && this.holderByCode.get(code.toLowerCase());
    if (holder && holder.email !== email)
      throw conflict(`${holder.name} already has the code ${code}`);
  }

  private invite(entry: Entry): Outcome {
    const standing = standingAfter(entry);
    if (standing.type === 'Client' && (entry.employee_code ?? entry.start_date))
      throw conflict('A Client has no employee code or start date');
    const newcomer = this.accountOf({ ...entry, ...standing, status: 'Active' });
    assertWithinTokenLimits(this.actor, undefined, newcomer);
    this.plan.newcomers.push(entry);
    return {
      outcome: 'created',
      message: describeNewcomer({ ...entry, ...standing }, this.catalogue),
    };
  }

  private async revise(holder: Holder, { birthday, ...entry }: Entry): Promise<Outcome> {
    const before = assertDefined(this.profiles.get(holder.id));
    const changes = memberChangesIn(
      this.actor,
      before,
      { ...entry, permissions: permissionsAfter(before, entry) },
      this.catalogue.today,
    );
    // Whoever has joined keeps their own birthday.
    const isOpen = before.invitation_pending || !holder.birthday;
    if (birthday && birthday !== holder.birthday && isOpen) changes.birthday = birthday;

    const note = before.status === 'Active' ? [] : ['Stays deactivated'];
    if (isEmpty(changes)) return { outcome: 'unchanged', message: note.join('') };

    const after = this.accountOf({ ...before, ...changes });
    assertWithinTokenLimits(this.actor, before, after);
    assertPasswordIsTrusted(before, after, holder.joined_by_token_link);

    const revision = { id: before.id, before, changes };
    await this.assertFits(revision);
    this.plan.revisions.push(revision);
    const changed = describeChanges(
      { ...before, birthday: holder.birthday },
      changes,
      this.catalogue,
    );
    return { outcome: 'updated', message: [changed, ...note].join(' · ') };
  }

  private accountOf(member: Omit<Account, 'roles'> & Pick<Standing, 'role_ids'>): Account {
    return { ...member, roles: inOrderOf(member.role_ids, this.catalogue.roles) };
  }
}

type Outcome = Pick<ImportedRow, 'outcome' | 'message'>;

/** A staff list calls its admins Members too, which must not demote them. */
function permissionsAfter(
  before: Profile,
  { permissions }: Partial<Standing>,
): SystemRole[] | undefined {
  if (!permissions || !isAdmin(before)) return permissions;
  if (permissions.includes('Member')) return undefined;
  throw conflict(`${before.name} is an admin. An import does not take that away.`);
}
