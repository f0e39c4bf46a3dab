import type { Day } from '../../contract/dates';
import { type Employment, hasParkingOn } from '../../contract/employment';
import { keepsEmployment, type Viewer } from '../../contract/people';
import { sql } from '../../platform/database/sql';
import { LOCALE_CHOICES_JSON } from '../../platform/locale/member-locales';
import { PARKING_JSON, PERIODS_JSON } from '../employment/employment-sql';
import { MEMBER_COLUMNS, type MemberRow, presentMember } from './member.presenter';
import type { Member } from './members.dto';
import type { Profile } from './profile.dto';

export type ProfileRow = MemberRow &
  Omit<Profile, keyof Member | 'start_date' | 'has_parking' | 'employment'> &
  Employment;

export const PROFILE_COLUMNS = sql`${MEMBER_COLUMNS}, m.birthday, m.payment_information, m.employee_code,
  ${LOCALE_CHOICES_JSON} AS locale,  ${PERIODS_JSON} AS items, ${PARKING_JSON} AS parking,
  ARRAY(SELECT id FROM teams WHERE leader_id = m.id ORDER BY id) AS led_team_ids`;

/** The only way to a member's private fields, so that none leaves the server unfiltered. */
export function presenterFor(viewer: Viewer, today: Day): (row: ProfileRow) => Profile {
  return ({ birthday, payment_information, locale, employee_code, items, parking, ...member }) => {
    const isOwn = viewer.id === member.id;
    return {
      ...presentMember(member),
      led_team_ids: member.led_team_ids,
      ...(isOwn
        ? { birthday, payment_information, locale }
        : { birthday: null, payment_information: null, locale: null }),
      ...(isOwn || keepsEmployment(viewer)
        ? {
            employee_code,
            employment: items,
            start_date: items[0]?.start_date ?? null,
            has_parking: hasParkingOn(parking, today),
          }
        : { employee_code: null, employment: null, start_date: null, has_parking: null }),
    };
  };
}
