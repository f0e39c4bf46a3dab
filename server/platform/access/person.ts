import { sql, type Sql } from '../database/sql';
import { Named } from '../http/common.dto';
import { NULLABLE, Output } from '../http/fields/output-fields';

// How any record shows a member.

export class Person extends Named {
  @Output.text(NULLABLE) avatar!: string | null;
}

/** Of the members table `m`. */
export const PERSON_JSON = sql`json_build_object('id', m.id, 'name', m.name, 'avatar', m.avatar)`;

export const personWithId = (id: Sql): Sql =>
  sql`(SELECT ${PERSON_JSON} FROM members m WHERE m.id = ${id})`;

export class ProjectPerson extends Person {
  @Output.text({ ...NULLABLE, description: 'Null for Clients.' }) email!: string | null;
}
