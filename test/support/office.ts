import readSheets from 'read-excel-file/node';
import { DataSource } from 'typeorm';
import type { Caller } from './caller';
import { addPerson } from './factories';
import { useStudio } from './studio';

/** Monday 2 March 2026 in Ho Chi Minh City, before work. That month has 22 work days. */
const NOW = '2026-03-02T08:00+07:00';

export const [MON, TUE, WED, THU, FRI, SAT] = [2, 3, 4, 5, 6, 7].map((day) => `2026-03-0${day}`);
export const NEXT_MON = '2026-03-09';

const PEOPLE = {
  hr: { name: 'Hoa', roleCode: 'HR' },
  accountant: { name: 'Thu', roleCode: 'ACCOUNTANT' },
  member: { name: 'Minh' },
  colleague: { name: 'Đức' },
  freelancer: { name: 'Fay', permissions: ['Freelancer'] },
};

const BACK_TO_THE_START = `
  DELETE FROM time_requests; DELETE FROM holidays; DELETE FROM leave_adjustments;
  DELETE FROM locked_months; DELETE FROM payment_requests; DELETE FROM file_links;
  UPDATE teams SET leader_id = NULL; DELETE FROM team_members;
  UPDATE members SET employee_code = NULL, created_at = '2026-01-01';
  DELETE FROM parking_enrolments; DELETE FROM employment_periods;
  INSERT INTO employment_periods (member_id) SELECT id FROM members WHERE type <> 'Client';
  UPDATE studio SET time_zone = 'Asia/Ho_Chi_Minh';
  DELETE FROM term_changes; INSERT INTO term_changes SELECT * FROM default_terms`;

/** A studio whose tests each start at `NOW`, with nothing asked for. Its first admin is the CEO. */
export function useOffice(others = {}) {
  const studio = useStudio({ RATE_LIMIT_PER_MINUTE: '0' });
  const people: Record<string, Caller> = {};
  const reset = () => studio.app.get(DataSource).query(BACK_TO_THE_START);

  beforeAll(async () => {
    people.ceo = studio.admin;
    for (const [key, fields] of Object.entries({ ...PEOPLE, ...others }))
      people[key] = await addPerson(studio.admin, fields);
    await studio.sql('CREATE TABLE default_terms AS SELECT * FROM term_changes');
    // The tests move the clock, whatever the real date is.
    await studio.sql("UPDATE sessions SET expires_at = '2200-01-01'");
  });
  beforeEach(async () => {
    studio.setClock(NOW);
    await reset();
  });
  return { studio, people, reset };
}

/** An export as a spreadsheet program reads it: text is a string, and a number a number. */
export async function sheetAt(by: Caller, path: string, query = {}) {
  const { body, headers } = await by.get(path, query).responseType('blob').expect(200);
  const [{ sheet: title, data }] = await readSheets(body);
  const [header, ...rows] = data;
  const totals = rows.pop();
  const named = (cells) => Object.fromEntries(header.map((name, index) => [name, cells[index]]));
  return { headers, title, header, rows: rows.map(named), totals: named(totals) };
}
